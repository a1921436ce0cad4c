import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.history import pages
from games.models import Board, Game
from tests.support.match import LocalSeat, begun_pair, turn
from tests.support.pages import Table, cells, set_challenge, text_of, tiles

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


def listed(client, query=""):
    page = client.get(f"/history/{query}").content.decode()
    return re.findall(r'<a href="(/review/[^"]*)">\s*<b>(.*?)</b>', page)


def titles(client, query=""):
    return [title for _link, title in listed(client, query)]


@pytest.fixture
def player():
    first, second = begun_pair()
    turn(first, second, "0123")
    for step in (second.quit, second.reveal, first.reveal):
        step()
    Table("/?variant=3", first.client).guess("071").send("new").guess("123")
    Table("/daily/", first.client).guess("0719")
    return first.client


def test_every_finished_game_is_listed_newest_first_with_its_review(player):
    assert titles(player) == ["Daily · 4 digits · #1", "Solo · 3 digits", "Online · 4 digits"]
    assert [player.get(link).status_code for link, _ in listed(player)] == [200] * 3
    assert titles(Client()) == []


def play_one_of_each(client, opponent):
    Table("/daily/", client).guess("0719")
    Table("/cpu/?variant=3", client).send("new").send("secret", "246", level="hard").send("give_up")
    first = LocalSeat(client=client)
    second = LocalSeat(first.path)
    second.client.post(second.path, {"name": opponent})
    first.sync().choose("2468")
    second.sync().choose("0719")
    for step in (second.quit, second.reveal, first.sync().reveal):
        step()
    here = set_challenge(client).send("here").url
    Table(f"{here}here/", client).guess("0719")


def test_a_row_tells_its_game_apart_and_more_rows_cost_no_more_queries(client, time_machine):
    queries = []
    for opponent in ("Ken", "<i>Mei"):
        play_one_of_each(client, opponent)
        with CaptureQueriesContext(connection) as made:
            rows = titles(client)
        queries.append(len(made))
        time_machine.move_to(timezone.now() + timedelta(days=1))
    assert rows[1:4] == [
        "Online · 4 digits · against &lt;i&gt;Mei",
        "vs CPU · 3 digits · Hard",
        "Daily · 4 digits · #2",
    ]
    assert (len(rows), queries[0]) == (8, queries[1])
    page = text_of(client.get("/history/"))
    assert page.count("Does not count") == page.count("A friend played it on your device.") == 2


def test_statistics_open_on_the_setup_played_most_and_compare_its_halves(client):
    table = Table("/?variant=3", client)
    for guesses in [["123", "456", "071"]] * 2 + [["123", "071"]] * 3:
        table.guess(*guesses).send("new")
    Table("/?variant=5", client).guess("07193")
    page = client.get("/stats/")
    assert cells(page, "The last 3")[:2] == ["3", "2.0"]
    assert cells(page, "The 2 before")[:2] == ["2", "3.0"]


def test_it_is_filtered_and_paged(player, monkeypatch):
    assert titles(player, "?mode=solo") == ["Solo · 3 digits"]
    assert len(titles(player, "?mode=cpu")) == 3
    assert titles(player, "?mode=solo&setup=10x4,digits") == []
    monkeypatch.setattr(pages, "PAGE", 1)
    assert titles(player, "?setup=10x4,digits&page=2") == ["Online · 4 digits"]
    assert "?setup=10x4%2Cdigits&amp;page=2" in player.get("/history/?setup=10x4,digits").text


@pytest.mark.parametrize(
    "query", ["page=x", "page=99", "setup=x", "setup=99x4,digits", "setup=4x3,digits,limit=x"]
)
@pytest.mark.parametrize("page", ["/history/", "/stats/"])
def test_an_address_that_makes_no_sense_shows_them_all(player, page, query):
    assert "4 digits" in text_of(player.get(f"{page}?{query}"))


def test_a_result_with_no_moves_has_no_review_and_no_skill(player):
    Game.objects.filter(mode="online").update(reason="unknown")
    assert len(listed(player)) == 2
    assert "No review" in text_of(player.get("/history/"))
    assert 'data-unrated="0"' in player.post("/stats/skill/").text


def test_older_games_get_their_skill_when_it_is_wanted(player):
    assert "The skill of 3 games has not been worked out" in text_of(player.get("/stats/"))
    before = dict(Board.objects.values_list("id", "touched_at"))
    assert tiles(player.post("/stats/skill/"))["Best skill"] == "100"
    assert "has not been worked out" not in text_of(player.get("/stats/"))
    assert dict(Board.objects.values_list("id", "touched_at")) == before


def test_the_last_twenty_stand_beside_the_twenty_before(client):
    table = Table("/?variant=3", client)
    for guesses in [["123"]] + [["123", "456", "071"]] * 20 + [["123", "071"]] * 20:
        table.guess(*guesses).send("new")
    page = client.get("/stats/")
    assert cells(page, "The last 20")[:2] == ["20", "2.0"]
    assert cells(page, "The 20 before")[:2] == ["20", "3.0"]
    assert (tiles(page)["Fewest guesses unaided"], tiles(page)["Most wins in a row"]) == ("2", "40")
    assert re.search(r'aria-label="Mean guesses: 3, 3, [^"]*, 2, 2"', page.text)


def test_the_home_page_says_what_is_waiting():
    def waiting(client):
        return text_of(re.search(r'<p class="waiting">.*?</p>', client.get("/").text, re.S)[0])

    first, second = begun_pair()
    assert waiting(second.client) == "Daily: 3 to play"
    Table("/daily/", first.client).guess("0719")
    assert waiting(first.client) == "Your turn Daily: 2 to play · streak 1"


@pytest.mark.parametrize(("page", "part"), [("/history/", "games"), ("/stats/", "progress")])
def test_htmx_gets_only_the_part_that_it_replaces(player, page, part):
    for client in (player, Client()):
        answer = client.get(page, headers={"HX-Request": "true", "HX-Target": part}).text
        assert answer.strip().startswith(f'<div id="{part}"')
