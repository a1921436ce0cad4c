"""Each form is sent twice with the same cookies, and only the second answer reaches the browser."""

import re
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import httpx
import pytest
from django.test import Client

from games.players.models import User
from tests.support.accounts import PASSWORD, sign_in, sign_up
from tests.support.pages import Table, text_of, tiles

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]
NEW = {"new_password1": "hay bales", "new_password2": "hay bales"}


@pytest.fixture(params=["lost", "taken"])
def tap_twice(request):
    """The first answer's cookies are either lost, or taken just before the second tap."""

    def send(client, address, form):
        cookies = deepcopy(client.cookies)
        client.post(address, form)
        if request.param == "lost":
            client.cookies = cookies
        return text_of(client.post(address, form, follow=True))

    return send


def test_sign_up(client, tap_twice):
    Table("/", client).guess("0719")
    form = {"username": "Daisy", "password1": PASSWORD, "password2": PASSWORD}
    assert "Welcome!" in tap_twice(client, "/account/sign-up/", form)
    assert tiles(client.get("/stats/"))["Won"] == "1"


def test_sign_in(client, tap_twice, settings):
    settings.SENDS_EMAIL = True
    sign_up(Client(), email="daisy@example.com")
    Table("/", client).guess("0719")
    assert "Sign out" in tap_twice(client, "/account/", {"username": "Daisy", "password": PASSWORD})
    assert tiles(client.get("/stats/"))["Won"] == "1"
    assert User.objects.get().email == "daisy@example.com"


def test_change_the_password(client, tap_twice):
    sign_up(client)
    page = tap_twice(client, "/account/password/", NEW | {"old_password": PASSWORD})
    assert "has been changed" in page
    assert "Sign out" in page


def test_reset_the_password(client, tap_twice, settings, mailoutbox):
    settings.SENDS_EMAIL = True
    sign_up(Client(), email="daisy@example.com")
    client.get("/")
    tap_twice(client, "/account/reset/", {"email": "daisy@example.com"})
    (mail,) = mailoutbox
    form_url = client.get(re.search(r"/account/reset/\S+", mail.body)[0]).url
    assert "has been changed" in tap_twice(client, form_url, NEW)


def test_delete(client, tap_twice):
    sign_up(client)
    assert "have been deleted" in tap_twice(client, "/account/delete/", {"password": PASSWORD})


def test_another_browser_or_a_later_visit_gets_its_own_answer(client):
    sign_up(client)
    assert "name is taken" in text_of(sign_up(Client()))
    client.post("/account/sign-out/")
    assert "name is taken" in text_of(sign_up(client))
    assert sign_in(client).status_code == 302


def test_two_sign_ups_at_once_get_one_session(server):
    cookies = httpx.get(f"{server.url}/account/sign-up/").cookies
    form = {"username": "Twice", "password1": PASSWORD, "password2": PASSWORD}
    form["csrfmiddlewaretoken"] = cookies["csrftoken"]

    def send(_):
        with httpx.Client(cookies=cookies, timeout=30) as browser:
            return browser.post(f"{server.url}/account/sign-up/", data=form)

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(send, range(2))
    assert first.cookies["sessionid"] == second.cookies["sessionid"]
