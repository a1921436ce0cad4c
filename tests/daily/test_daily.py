import io
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime

import httpx
import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from daily.models import Puzzle
from games.history.statistics import Streaks, streaks_of
from games.players.models import Player
from tests.support.pages import Table, cells, shows, text_of
from tests.support.records import results
from tests.support.server import Server

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


@pytest.fixture
def at(time_machine):
    return lambda text: time_machine.move_to(datetime.fromisoformat(f"{text}Z"), tick=False)


def rollover(*arguments):
    out = io.StringIO()
    call_command("rollover_daily", *arguments, stdout=out)
    return out.getvalue()


@pytest.mark.parametrize("zone", ["UTC", "America/New_York"])
@pytest.mark.parametrize(
    ("instant", "day"),
    [
        ("2027-03-14T14:59:59", "2027-03-14"),
        ("2027-03-14T15:00:00", "2027-03-15"),
        ("2027-11-07T14:59:59", "2027-11-07"),
        ("2027-12-31T15:00:00", "2028-01-01"),
        ("2028-02-28T15:00:00", "2028-02-29"),
        ("2028-02-29T15:00:00", "2028-03-01"),
    ],
)
def test_the_day_turns_at_midnight_in_japan(at, settings, zone, instant, day):
    settings.TIME_ZONE = zone
    at(instant)
    assert f'data-url="/daily/{day}/4/"' in Table("/daily/").html
    assert rollover("--at", instant) == f"{day}: made 0, kept 3\n"


def test_rollover_keeps_what_is_scheduled_and_prints_no_secret():
    Puzzle.objects.create(date=date(2027, 5, 2), variant="4", secret="9876")
    printed = rollover("--at", "2027-05-01T00:30+09:00", "--ahead", "1")
    assert printed == "2027-05-01: made 3, kept 0\n2027-05-02: made 2, kept 1\n"
    assert Puzzle.objects.get(date=date(2027, 5, 2), variant="4").secret == "9876"


@pytest.mark.parametrize("arguments", [("--at", "soon"), ("--at", "9999-12-31"), ("--ahead=-1",)])
def test_rollover_refuses_nonsense(arguments):
    with pytest.raises(CommandError, match="must be"):
        rollover(*arguments)


def test_one_attempt_with_a_result_that_spoils_nothing():
    Table("/daily/").guess("0719")
    table = Table("/daily/").guess("0123")
    twin = table.another_tab()
    assert not shows(table.html, "0719")
    table.guess("0719")
    assert twin.guess("0719")["result"] == "won"
    assert table.send("new")["refusal"] == "game_over"
    assert not shows(table["text"], "0719")
    assert (cells(table.response, "1"), cells(table.response, "2 You")) == (["", "1"], ["", "1"])


def test_newcomers_share_one_page_but_no_cookie(at, django_assert_num_queries):
    at("2027-06-01T14:59:59.5")
    first = Table("/daily/")
    with django_assert_num_queries(0):
        second = Table("/daily/")
    assert second.html == first.html
    assert "no-store" in second.response["Cache-Control"]
    for name in ("browser", "csrftoken"):
        assert first.client.cookies[name].value != second.client.cookies[name].value
    assert "デイリー" in Client().get("/daily/", headers={"Accept-Language": "ja"}).text
    assert first.guess("0123").reload().rows() == [("0123", 1, 1)]
    assert Table("/daily/").rows() == []
    at("2027-06-01T15:00:00")
    assert Table("/daily/")["url"] == "/daily/2027-06-02/4/"


def test_a_crowds_chart_is_kept_a_minute_but_always_has_the_readers_bar(at, monkeypatch):
    def bar_after(*guesses):
        return cells(Table("/daily/").guess(*guesses).response, f"{len(guesses)} You")[-1]

    monkeypatch.setattr("daily.figures.CROWD", 2)
    at("2027-06-01T03:00:00")
    assert [bar_after("0719") for _ in range(3)] == ["1", "2", "2"]
    assert bar_after("0123", "0719") == "1"
    at("2027-06-01T03:01:01")
    assert bar_after("0719") == "4"


def test_a_game_begun_before_the_turn_counts_for_its_day(at):
    at("2027-06-01T14:59:59")
    client = Table("/daily/").guess("0123").client
    at("2027-06-01T15:00:00")
    assert "Finish yesterday’s game" in Table("/daily/", client).text
    Table("/daily/2027-06-01/4/", client).guess("0719")
    Table("/daily/2027-06-01/3/", client).guess("071")
    assert sorted(results("mode", "day"), reverse=True) == [
        ("daily", date(2027, 6, 1)),
        ("archive", date(2027, 6, 2)),
    ]


def test_streaks_across_a_gap_that_the_archive_cannot_fill(at, client):
    for day in (1, 2, 3, 5, 6):
        at(f"2027-06-0{day}T03:00:00")
        Table("/daily/", client).guess("0719")
    assert "Daily #6" in Table("/daily/", client).text
    assert client.get("/daily/2027-06-04/4/").status_code == 404  # Nobody came that day.
    rollover("--at", "2027-06-04T03:00")
    Table("/daily/2027-06-04/4/", client).guess("0719")
    at("2027-06-07T14:59:59")
    assert streaks_of(Player.objects.get()) == Streaks(current=2, best=3)
    at("2027-06-07T15:00:00")
    assert streaks_of(Player.objects.get()) == Streaks(current=0, best=3)


def test_the_future_is_not_found_even_when_scheduled(at, client):
    at("2027-06-01T03:00:00")
    rollover("--ahead", "40")
    for address in ("2027-06-02/4/", "2027-06-01/6/", "2027-02-30/4/", "archive/?month=2027-07"):
        assert client.get(f"/daily/{address}").status_code == 404
    calendar = client.get("/daily/archive/")
    assert "June 2027" in text_of(calendar)
    assert calendar.content.count(b'href="/daily/2027-') == 1


@pytest.mark.slow
def test_first_visitors_and_rollovers_at_once_make_one_set(tmp_path):
    with Server(tmp_path, TZ="America/New_York") as server, ThreadPoolExecutor(8) as pool:
        commands = [pool.submit(server.manage, "rollover_daily", "--ahead", "9") for _ in "12"]
        visits = [pool.submit(httpx.get, f"{server.url}/daily/") for _ in range(6)]
        assert {visit.result().status_code for visit in visits} == {200}
        assert {command.result().returncode for command in commands} == {0}
        assert server.sql("SELECT count(*) FROM daily_puzzle") == [(30,)]


def test_the_next_puzzle_is_the_next_longer_and_then_goes_round(at, client):
    at("2027-03-14T03:00:00")
    four, five, three = (
        text_of(Table(f"/daily/2027-03-14/{len(secret)}/", client).guess(secret).html)
        for secret in ("0719", "07193", "071")
    )
    assert "Next: 5 digits" in four
    assert "Next: 3 digits" in five
    assert "Next:" not in three
