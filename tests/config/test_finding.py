"""What search engines and chat apps are told."""

import html
import re
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.test import Client

from tests.support.groups import make_group
from tests.support.pages import Table, set_challenge, shows

pytestmark = pytest.mark.django_db
CODES = [code for code, _name in settings.LANGUAGES]
NOT_LISTED = '<meta name="robots" content="noindex, nofollow">'
LOCK = "/riddles/682.1.0_614.0.1_206.0.2_738.0.0_780.0.1/"


def meta(page, name):
    return html.unescape(re.search(rf'<meta \w+="{name}" content="([^"]*)"', page)[1])


def preview(address):
    page = Client().get(address).text
    return meta(page, "og:title"), meta(page, "og:description")


@pytest.mark.parametrize("code", CODES)
def test_each_page_in_the_sitemap_has_its_own_words_and_names_its_other_languages(client, code):
    sitemap = client.get("/sitemap.xml").text
    addresses = re.findall(rf"<loc>(http://testserver/{code}/[^<]*)", sitemap)
    titles, descriptions = set(), set()
    for address in addresses:
        answer, path = client.get(address), urlsplit(address).path.removeprefix(f"/{code}")
        page = answer.text
        assert answer.status_code == 200
        assert NOT_LISTED not in page
        assert f'<link rel="canonical" href="{address}">' in page
        others = {each: f"http://testserver/{each}{path}" for each in CODES}
        others["x-default"] = f"http://testserver{path}"
        assert dict(re.findall(r'hreflang="([^"]*)" href="([^"]*)"', page)) == others
        assert all(f'hreflang="{each}" href="{url}"' in sitemap for each, url in others.items())
        titles.add(re.search("<title>(.*?)</title>", page)[1])
        descriptions.add(meta(page, "description"))
    assert len(titles) == len(descriptions) == len(addresses) == 16


def test_a_setup_in_the_query_is_not_another_page(client):
    assert 'rel="canonical" href="http://testserver/cpu/"' in client.get("/cpu/?variant=5").text


def test_private_links_reviews_and_positions_are_not_listed(client):
    game = Table("/?variant=4", client).guess("0123").send("give_up")
    owner = make_group(client=client)
    for address in (
        client.post("/online/?variant=4").url,
        set_challenge(client).url,
        owner.url,
        owner.invitation(),
        f"/review/{game['board-id']}/",
        "/solver/?rows=1122.0.0",
        "/ja/solver/think/?rows=0123.0.0",
        client.get("/riddles/").url,
        "/history/",
    ):
        page = client.get(address, follow=True).text
        assert NOT_LISTED in page, address
        assert "hreflang" not in page


def test_robots_are_shown_the_sitemap(client):
    lines = client.get("/robots.txt").text.splitlines()
    assert {"Sitemap: http://testserver/sitemap.xml", "Disallow: /admin/"} <= set(lines)


def test_each_kind_of_link_has_its_own_preview_with_no_secret(client, known_secrets):
    client.get("/online/")
    match = client.post("/online/?variant=5", {"name": 'Al "B" & <i>'}).url
    daily, riddle, invitation, challenge, group = previews = [
        preview(address)
        for address in ("/daily/", LOCK, match, set_challenge().url, make_group().invitation())
    ]
    assert re.fullmatch(r"Bulls and Cows daily #\d+, 4 digits", daily[0])
    assert riddle[1].startswith("682: One is right, and in its place · 614: ")
    assert invitation[0] == 'Al "B" & <i> invites you to a match'
    assert invitation[1].startswith("5 digits · ")
    assert (challenge[0], group[0]) == ("Can you crack my secret?", "Family")
    assert len({text for _title, text in previews}) == 5
    assert not any(shows(str(previews), secret) for secret in ("0719", "042"))
