"""Each public page has an address in each language, and the released ones are as they were."""

import re

import pytest
from django.conf import settings
from django.test import Client, RequestFactory

from config.hosting.lanes import lane_for
from tests.support.pages import Table

pytestmark = pytest.mark.django_db
CODES = [code for code, _name in settings.LANGUAGES]


def language_of(page):
    return re.search(r'<html lang="([^"]*)"', page.text)[1]


def new_match(client):
    client.get("/ja/online/")
    return client.post("/ja/online/?variant=4").url


def links_in(page):
    return set(re.findall(r'<a [^>]*href="(/[^"?]*)', page.text))


@pytest.mark.parametrize("code", CODES)
def test_the_address_decides_the_language_and_every_link_keeps_it(client, code):
    client.cookies["django_language"] = "en" if code == "ja" else "ja"
    for path in ("", "daily/", "solver/", "how-to-play/", "cpu/", "stats/"):
        page = client.get(f"/{code}/{path}")
        assert (page.status_code, language_of(page)) == (200, code)
        assert [link for link in links_in(page) if not link.startswith(f"/{code}/")] == []


def test_a_released_address_still_follows_the_browser_and_its_links_name_no_language(client):
    client.get("/ja/cpu/")  # It fills the caches of fragments first.
    page = client.get("/cpu/", headers={"Accept-Language": "ja"})
    assert (page.status_code, language_of(page)) == (200, "ja")
    assert [link for link in links_in(page) if link.startswith("/ja/")] == []
    assert language_of(client.get("/cpu/")) == "en"


def test_a_private_link_has_no_language_and_each_side_reads_its_own(client):
    link = new_match(client)
    assert re.fullmatch(r"/m/\w+/", link)
    assert language_of(client.get(link)) == "ja"
    assert language_of(Client().get(link)) == "en"
    assert client.get(f"/ja{link}").status_code == 404


def test_playing_at_another_languages_address_does_not_undo_a_choice(client):
    client.post("/language/", {"language": "en"})
    assert language_of(client.get(new_match(client))) == "en"


def test_the_switch_leads_to_the_same_page_in_the_new_language(client):
    def switch(form, page):
        return client.post(form, {"language": "en"}, headers={"Referer": page}).url

    assert switch("/ja/language/", "/ja/solver/?rows=1122.0.0") == "/en/solver/?rows=1122.0.0"
    assert client.cookies["django_language"].value == "en"
    assert switch("/language/", "/solver/?rows=1122.0.0") == "/solver/?rows=1122.0.0"


@pytest.mark.parametrize("path", ["/?variant=4", "/daily/", "/cpu/?variant=4", "/challenge/"])
def test_a_device_keeps_a_board_under_one_address_in_every_language(path):
    assert Table(f"/ja{path}")["url"] == Table(path)["url"]


def test_a_languages_address_has_the_same_lane_limits_and_errors(client):
    for path in ("/solver/", "/daily/"):
        usual, japanese = (RequestFactory().post(prefix + path) for prefix in ("", "/ja"))
        assert lane_for(japanese) is lane_for(usual)
    many_words = {"words": "tiger timer " * 10_000, "reply": "bulls"}
    assert client.post("/ja/solver/other/", many_words).status_code == 200
    assert client.get("/ja/daily").url == "/ja/daily/"
    lost = client.get("/ja/nowhere/")
    assert (lost.status_code, language_of(lost)) == (404, "ja")
