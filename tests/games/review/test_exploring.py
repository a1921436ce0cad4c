"""Trying other guesses, playing on, sharing a review, and the coach's judge."""

import re

import pytest
from django.test import Client

from games.models import Board
from solver.engine import prices
from tests.support.accounts import sign_in, sign_up
from tests.support.match import begun_pair, turn
from tests.support.pages import Table, cells, rows_in, set_challenge, shows, text_of, tiles

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]
HTMX = {"HX-Request": "true"}


def address_of(table):
    return f"/review/{table['board-id']}/"


def link_for(client, address):
    answer = client.post(address, {"action": "share"}, headers=HTMX)
    return re.search(r'data-url="http://testserver(/r/\w+/)"', answer.text)[1]


def test_a_review_that_takes_long_opens_at_once_and_fills_in(monkeypatch):
    table = Table("/").guess("0123", "1456", "1457", "0719")
    prices.forget()
    monkeypatch.setattr("solver.engine.optimal.SLICE", 1)
    monkeypatch.setattr("games.review.page.AT_ONCE_SECONDS", -1)
    first = table.client.get(address_of(table))
    assert ('hx-get="?analysis"' in first.text, "Skill" in text_of(first)) == (True, False)
    assert (len(rows_in(first.text)), Board.objects.get().skill) == (4, None)
    filled = table.client.get(address_of(table) + "?analysis", headers=HTMX)
    assert text_of(filled).startswith("Perfect play needs 5.2 on average. You gave away")
    assert tiles(filled)["Skill"] == str(Board.objects.get().skill)


def test_another_guess_is_set_beside_the_one_played_and_the_best():
    table = Table("/?variant=colours").guess("1111", "6256")
    page = table.client.get(address_of(table), {"turn": 1, "guess": "1122"})
    assert cells(page, "Price") == ["0.06", "0.53", "0.00"]
    assert cells(page, "0 0") == ["256", "625", "81"]


@pytest.mark.parametrize(
    ("address", "guess", "cause"),
    [
        ("/", "12", "needs 4 digits"),
        ("/", "1123", "is repeated"),
        ("/?strict=1", "4567", "rules out"),
    ],
)
def test_a_guess_that_the_game_would_refuse_is_not_priced(address, guess, cause):
    table = Table(address).guess("0718", "0719")
    assert cause in text_of(table.client.get(address_of(table), {"turn": 2, "guess": guess}))
    assert table.client.get(address_of(table), {"turn": 3, "guess": "0123"}).status_code == 404


def test_playing_on_has_the_same_secret_and_counts_for_nothing():
    table = Table("/daily/").guess("0123", "4567", "0719")
    before = tiles(table.client.get("/stats/"))
    for _tap in range(2):
        answer = table.client.post(address_of(table), {"action": "play_on", "turn": 2})
    again = Table(answer.url, table.client)
    assert again.rows() == [("0123", 1, 1)]
    assert again.guess("0719")["result"] == "won"
    assert tiles(table.client.get("/stats/")) == before
    assert Board.objects.filter(counts=False).count() == 1
    # Its review would give the daily away, so it cannot be shared.
    assert table.client.post(address_of(again), {"action": "share"}).status_code == 404
    assert Client().get(answer.url).status_code == 404


def played_on(table):
    return Table(
        table.client.post(address_of(table), {"action": "play_on", "turn": 2}).url, table.client
    )


def test_playing_on_does_not_tell_that_an_open_game_has_the_same_secret():
    table = Table("/").guess("0123", "0719")
    Table("/daily/", table.client).guess("4567")
    assert played_on(table).rows() == [("0123", 1, 1)]


def test_a_tab_that_was_playing_on_with_other_rules_is_reloaded(client):
    played_on(Table("/", client).guess("0123", "0719"))
    old_tab = Table("/play-on/?variant=4", client)
    played_on(Table("/?variant=colours", client).guess("1111", "6256"))
    assert old_tab.guess("4567").response["HX-Redirect"] == "/play-on/"


def test_signing_in_leaves_one_game_to_play_on(client):
    sign_up(client)
    played_on(Table("/", client).guess("0123", "0719"))
    guest = played_on(Table("/").guess("4567", "0719"))
    sign_in(guest.client)
    assert str(Board.objects.get(mode="play-on").id) == guest["board-id"]


def test_the_dashboard_counts_no_game_that_was_played_on(admin_client):
    played_on(Table("/").guess("0123", "0719")).guess("0719")
    dashboard = admin_client.get("/admin/")
    assert cells(dashboard, "Solo")[-1] == "1"
    assert (cells(dashboard, "Playing on"), cells(dashboard, "Practice")) == (None, None)


def test_a_liars_round_is_explored_as_far_as_it_makes_sense():
    first, second = begun_pair()
    turn(first, second, "1357", lie=(0, 0))
    turn(second, first, "1357")
    turn(first, second, "1358", lie=(3, 0))
    address = f"{first.path}review/1/"
    assert "Play on from here" not in first.client.get(address + "?analysis").text
    assert "Price" in text_of(first.client.get(address, {"turn": 2, "guess": "0246"}))
    assert first.client.post(address, {"action": "play_on", "turn": 1}).status_code == 404


def test_a_link_is_read_by_anyone_until_it_is_withdrawn(client):
    table = Table("/").guess("0123", "0719")
    link = link_for(table.client, address_of(table))
    assert link == link_for(table.client, address_of(table))
    page = client.get(link)
    assert "This game gave away" in text_of(page)
    assert table["board-id"] not in page.text
    assert client.post(link, {"action": "withdraw"}).status_code == 404
    table.client.post(address_of(table), {"action": "withdraw"})
    assert "may have withdrawn it" in text_of(client.get(link))
    assert link != link_for(table.client, address_of(table))


@pytest.mark.parametrize("mode", ["daily", "challenge"])
def test_a_link_spoils_nothing_that_its_reader_can_still_play(client, mode):
    puzzle = "/daily/" if mode == "daily" else set_challenge().url
    table = Table(puzzle).guess("0123", "0719")
    link = link_for(table.client, address_of(table))
    reader = Table(puzzle, client)
    for _state in ("not begun", "begun"):
        asked = [{}, {"analysis": ""}, {"turn": 2, "guess": "0718"}, {"brief": ""}]
        answers = [client.get(link, query) for query in asked]
        answers.append(client.post(link, {"action": "play_on", "turn": 1}))
        assert all("Play it first" in a.text and not shows(a.text, "0719") for a in answers)
        reader.guess("2345") if not reader.rows() else reader.send("give_up")
    assert shows(client.get(link).text, "0719")


def test_a_shared_online_round_shows_nothing_of_the_other_player(client):
    first, second = begun_pair()
    turn(first, second, "1357")
    second.quit()
    page = client.get(link_for(first.client, f"{first.path}review/1/"))
    assert rows_in(page.text)[0][0] == "1357"
    assert "Friend" not in text_of(page)
    assert first.path not in page.text


@pytest.mark.parametrize(
    ("query", "grade"),
    [
        ("variant=3&rows=012.0.0_678.0.0_592.1.1", "best"),
        ("variant=4&rows=0123.0.3_4567.1.0", "loose"),
        ("variant=5&rows=01234.0.3_12567.1.1", None),  # Only an estimate, and not far out.
    ],
)
def test_the_coach_asks_the_same_judge(client, query, grade):
    assert client.get(f"/review/coach/?{query}").json()["grade"] == grade


@pytest.mark.parametrize("rows", ["", "0123", "012.0.0", "0123.4.0_0124.4.0_0125.0.0"])
def test_the_coach_refuses_what_is_no_game(client, rows):
    assert client.get(f"/review/coach/?rows={rows}").status_code == 404
