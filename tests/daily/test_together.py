"""A group's dailies: the day's table, the standings and the end card."""

import html
import re
from datetime import datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext

from daily.together.skill import rate_members_dailies
from games.days import JAPAN, today
from tests.support.accounts import delete_account, sign_up
from tests.support.groups import Person, make_group, table_in
from tests.support.pages import Table, shows, text_of, tiles

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("known_secrets")]
WRONG = [f"{a}{b}{c}5" for a in "23" for b in "46" for c in "07189"]


@pytest.fixture(autouse=True)
def clock():
    """A Monday."""
    with time_machine.travel(datetime(2027, 1, 25, 12, tzinfo=JAPAN)) as traveller:
        yield traveller


@pytest.fixture
def mum():
    return make_group()


def puzzle(person, length=4):
    return Table(f"/daily/{today()}/{length}/", person.client)


def solve(person, guesses):
    return puzzle(person).guess(*WRONG[: guesses - 1], "0719")


def points(person, query=""):
    return [row[:2] for row in table_in(person.get(query), "standings-table")]


def test_only_the_first_puzzle_left_to_play_is_the_main_button(mum):
    puzzle(mum, 3).guess("071")
    buttons = re.findall(r'class="button([ \w]*)" id="play-(\d)"', mum.get("").text)
    assert buttons == [(" primary", "2"), ("", "3")]


def test_the_days_table_has_who_finished_with_guesses_and_hints_and_no_rows(mum):
    ken, yui, busy = (mum.invite(name) for name in ("Ken", "Yui", "Busy"))
    puzzle(ken).guess("4567").send("hint").guess("0719")
    puzzle(ken, 3).guess("071")
    puzzle(yui).guess("4567").send("give_up")
    puzzle(busy).guess("4567")
    page = mum.get()
    assert table_in(page, "day-table") == [
        ["1 Ken", "1", "2 1 hint", "–"],
        ["2 Yui", "–", "✗", "–"],
    ]
    assert "2 members have not finished one yet." in text_of(page)
    assert not any(shows(page.text, code) for code in ("0719", "4567", "071"))


def test_a_members_game_opens_only_to_a_member_who_has_finished_that_puzzle(mum):
    game = f"daily/{solve(mum.invite('Ken'), 2)['board-id']}/"
    puzzle(mum, 3).guess("071")
    puzzle(mum).guess("0123")
    assert game not in mum.get().text
    for query in ("", "?analysis", "?turn=1&guess=0123"):
        assert not shows(mum.get(game + query).text, WRONG[0])
    puzzle(mum).send("give_up")
    assert game in mum.get().text
    assert "Ken’s game" in text_of(mum.get(game))
    assert shows(mum.get(game).text, WRONG[0])
    solve(stranger := Person(url=mum.url), 1)
    assert stranger.get(game).status_code == 404


def test_other_games_and_earlier_dailies_stay_private(mum, clock):
    before = solve(ken := Person(), 2)["board-id"]
    solve(mum, 3)
    clock.shift(timedelta(days=1))
    solo = Table("/?variant=4", ken.client).guess("0719")["board-id"]
    archive = Table("/daily/2027-01-25/3/", ken.client).guess("071")["board-id"]
    mum.invite("Ken", ken.client)
    assert [mum.get(f"daily/{id_}/").status_code for id_ in (before, solo, archive)] == [404] * 3
    assert (table_in(mum.get(), "day-table"), points(mum)) == ([], [["1 Mum You", "17"]])


def test_no_missed_day_or_give_up_beats_a_poor_solve(mum, clock):
    poor, quitter = mum.invite("Poor"), mum.invite("Quitter")
    for person in (mum, poor, quitter):
        solve(person, 2)
    clock.shift(timedelta(days=1))
    solve(poor, 21)
    puzzle(quitter).guess("0123").send("give_up")
    assert points(mum) == [["1 Poor", "19"], ["2 Mum You", "18"], ["2 Quitter", "18"]]


def test_past_weeks_stay_and_a_month_adds_up_its_days(mum, clock):
    solve(mum, 2)
    clock.shift(timedelta(days=6))
    solve(mum, 3)
    clock.shift(timedelta(days=1))
    solve(mum, 4)
    assert "?week=2027-01-25" in mum.get().text
    periods = ("", "?week=2027-01-27", "?month=", "?month=2027-01")
    assert [points(mum, query)[0][1] for query in periods] == ["16", "35", "16", "35"]


@pytest.mark.parametrize("query", ["week=x", "week=0001-01-01", "week=9999-12-31", "month=13"])
def test_a_period_that_cannot_be_read_is_named(mum, query):
    page = mum.get(f"?{query}")
    assert (page.status_code, "written like 2027-01" in page.text) == (404, True)


def test_who_gave_away_least_is_shown_beside_who_was_quickest(mum):
    puzzle(mum.invite("Lucky")).guess("2345", "2346", "0719")
    puzzle(mum).guess("0123", "0245", "0671", "0718", "0719")
    rate_members_dailies()
    assert tiles(mum.get()) == {"Quickest": "Lucky", "Gave away least": "Mum"}


def test_one_lucky_game_does_not_make_the_quickest(mum, clock):
    solve(mum.invite("Once"), 1)
    for _day in range(3):
        solve(mum, 4)
        clock.shift(timedelta(days=1))
    assert tiles(mum.get())["Quickest"] == "Mum"


def test_half_as_many_solves_as_the_keenest_is_enough_to_be_the_quickest(mum, clock):
    solve(mum.invite("Half"), 1)
    for _day in range(2):
        solve(mum, 2)
        clock.shift(timedelta(days=1))
    assert tiles(mum.get())["Quickest"] == "Half"


def test_a_member_who_is_deleted_in_mid_week_leaves_the_others_as_they_were(mum, clock):
    ken = mum.invite("Ken")
    solve(ken, 1), solve(mum, 2)
    clock.shift(timedelta(days=2))
    sign_up(ken.client)
    delete_account(ken.client)
    assert points(mum) == [["1 Mum You", "18"]]


def test_the_end_card_gives_each_place_and_a_table_with_no_spoiler(mum):
    make_group("Office", "Ms Sato", mum.client)
    puzzle(mum.invite("Ken")).send("hint").guess("0719")
    card = solve(mum, 3)
    assert "Family Number 2 of 2 for the day" in card.text
    assert "Office Number 1 of 1 for the day" in card.text
    _own, family, _office = map(html.unescape, re.findall(r'data-text="([^"]*)"', card.html))
    assert family.splitlines() == [
        "Bulls and Cows daily, Jan. 25, 2027: Family",
        "Guesses at 3 digits / 4 digits / 5 digits",
        "1. Ken  – / 1 (1 hint) / –",
        "2. Mum  – / 3 / –",
    ]
    assert "for the day" not in solve(Person(), 1).text


def test_queries_do_not_grow_with_the_members(mum):
    def count():
        with CaptureQueriesContext(connection) as queries:
            mum.get(), mum.get("members/"), puzzle(mum)
        return len(queries)

    solve(mum, 1)
    alone = count()
    for number in range(4):
        solve(friend := mum.invite(f"Friend {number}"), 2)
    sign_up(friend.client)
    assert count() == alone
