"""The privacy page is true of the running site, and the site goes by its host's name for it."""

import re
from types import SimpleNamespace

import pytest
from django.test import Client

from tests.support.accounts import sign_up
from tests.support.pages import Table, text_of

pytestmark = pytest.mark.django_db


def test_its_periods_and_promises_follow_the_settings(client, settings):
    settings.PUSH_SERVICES = ["https://push.example.com"]
    assert "A backup is made" not in (page := text_of(client.get("/privacy/")))
    assert ("removed after 90 days" in page, "push service" in page) == (True, True)
    settings.GUEST_DAYS, settings.GROUP_DAYS, settings.MATCH_HOURS = 1, 30, 2
    settings.PUSH_SERVICES, settings.SENDS_EMAIL = [], True
    page = text_of(client.get("/privacy/"))
    for words in ("after 1 day.", "for 30 days.", "ends 2 hours", "email address"):
        assert words in page
    assert "push service" not in page


@pytest.mark.parametrize("vendor", ["sqlite", "postgresql"])
def test_it_speaks_of_daily_backups_only_where_they_are_made(client, settings, monkeypatch, vendor):
    settings.BACKUPS_KEPT = 7
    monkeypatch.setattr("games.views.privacy.connection", SimpleNamespace(vendor=vendor))
    assert ("latest 7 are" in client.get("/privacy/").text) == (vendor == "sqlite")


def test_it_says_what_a_preview_gives_away(client):
    assert "a chat app that previews the link" in client.get("/privacy/").text


def test_it_names_every_cookie_with_its_true_life(client):
    Table("/daily/", client).guess("0123")
    client.post("/language/", {"language": "en"})
    sign_up(client)
    listed = re.findall(r"<code>(\w+)</code>.*?<td>(\w+)", Client().get("/privacy/").text, re.S)
    lives = {name: cookie["max-age"] for name, cookie in client.cookies.items()}
    assert dict(listed) == {
        name: str(age // 86400) if age else "One" for name, age in lives.items()
    }


def test_the_sites_name_and_contact_are_in_pages_and_mail(client, settings, mailoutbox):
    settings.SITE_NAME, settings.CONTACT_EMAIL = "Tom & <Co>", "games@example.com"
    settings.SENDS_EMAIL = True
    for address in ("/", "/privacy/", "/admin/login/"):
        page = client.get(address).text
        assert re.search(r"<title>[^<]*Tom &amp; &lt;Co&gt;", page)
        assert "<Co>" not in page
    assert 'href="mailto:games@example.com"' in client.get("/").text
    assert client.get("/manifest.webmanifest").json()["name"] == "Tom & <Co>"

    sign_up(client, email="daisy@example.com")
    (other := Client()).get("/")
    other.post("/account/reset/", {"email": "daisy@example.com"})
    (mail,) = mailoutbox
    assert (mail.subject, mail.reply_to) == (
        "Reset your Tom & <Co> password",
        ["games@example.com"],
    )
    assert mail.body.rstrip().endswith("Tom & <Co>\ngames@example.com")
