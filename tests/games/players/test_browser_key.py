import pytest
from django.test import Client

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("checks_csrf", [True, False])
@pytest.mark.parametrize("address", ["/solver/", "/", "/online/", "/account/", "/language/"])
def test_no_post_mints_a_key(address, checks_csrf):
    response = Client(enforce_csrf_checks=checks_csrf).post(address, {"text": "1122 0 0"})
    assert "browser" not in response.cookies


def test_a_page_mints_a_key_and_a_post_renews_it(client):
    key = client.get("/solver/").cookies["browser"].value
    assert client.post("/solver/").cookies["browser"].value == key


@pytest.mark.django_db
@pytest.mark.parametrize("address", ["/", "/daily/", "/solver/", "/how-to-play/", "/history/"])
def test_any_page_sets_both_cookies(client, address):
    assert {"browser", "csrftoken"} <= client.get(address).cookies.keys()
