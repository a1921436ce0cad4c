"""Whatever changes a past day, the figures that were kept equal a direct count."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from config.hosting import jobs
from games import registry
from games.dashboard import rollup
from games.dashboard.figures import DayFigures, count_days
from games.dashboard.models import Tally
from games.days import start_of
from games.models import Board
from tests.support import crowd
from tests.support.accounts import delete_account, sign_in, sign_up
from tests.support.classroom import pupil, set_with
from tests.support.match import begun_pair
from tests.support.pages import Table, cells, tiles

# Ending a round stops its games once that has been committed.
pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("known_secrets")]
on_postgresql = pytest.mark.skipif(connection.vendor == "sqlite", reason="It needs two writers.")
DAY = date(2027, 3, 10)
MIDNIGHT = start_of(DAY + timedelta(days=1))
PUZZLE = f"/daily/{DAY}/4/"


@pytest.fixture(autouse=True)
def _on_the_day(time_machine):
    time_machine.move_to(MIDNIGHT - timedelta(hours=1))


@pytest.fixture
def later(time_machine):
    """Goes on to a later day, and then expects the block to change the figures of the first."""

    @contextmanager
    def changing(days=0):
        time_machine.move_to(MIDNIGHT + timedelta(days=days, hours=1))
        before = figures()
        assert is_kept()
        yield
        assert figures() == count_days([DAY]).get(DAY, DayFigures()) != before
        assert is_kept()

    return changing


def figures():
    return rollup.rolled_up([DAY])[DAY]


def is_kept():
    with CaptureQueriesContext(connection) as queries:
        figures()
    return not any(Board._meta.db_table in query["sql"] for query in queries)


def elsewhere(work):
    """Does it to the end on a connection of its own."""

    def run():
        try:
            work()
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool:
        pool.submit(run).result(timeout=20)


def test_a_game_is_finished_on_a_later_day(later, admin_client):
    table = Table(PUZZLE).guess("0123")
    with later():
        table.send("hint")
    with later():
        table.guess("0719")
    assert cells(admin_client.get("/admin/"), f"{DAY}, 4 digits")[:4] == ["1", "100%", "2.00", "1"]


def test_a_game_with_no_guess_is_left_for_a_new_one(later):
    table = Table("/").send("hint")
    with later():
        table.send("new")
    assert figures().players == 0


def test_signing_in_makes_two_players_one(later):
    sign_up(Table("/").guess("0719").client)
    guest = Table("/").guess("0719").client
    with later():
        sign_in(guest)
    assert (figures().players, figures().games) == (1, {"solo": 2})


def test_signing_in_sets_aside_an_attempt_of_another_day(later, time_machine):
    link = set_with().url
    guest = Table(link).guess("0123").client
    time_machine.move_to(MIDNIGHT)
    sign_up(Table(link).guess("0719").client)
    with later():
        Table(link, guest).guess("0719")
    sign_in(guest)
    assert not is_kept()
    assert figures() == count_days([DAY])[DAY]


def test_signing_in_sets_aside_a_second_attempt_at_a_puzzle(later):
    sign_up(Table(PUZZLE).guess("0719").client)
    guest = Table(PUZZLE).guess("0123", "0719").client
    with later():
        sign_in(guest)
    assert figures().games == {"daily": 1}


def test_signing_up_changes_no_figure_and_so_costs_no_count(later):
    table = Table("/").guess("0123")
    with later():
        table.guess("0719")
    sign_up(table.client)
    assert is_kept()
    assert figures() == count_days([DAY])[DAY]


def test_an_account_is_deleted(later):
    client = Table(PUZZLE).guess("0719").client
    sign_up(client)
    with later():
        delete_account(client)
    assert figures() == DayFigures()


def test_an_account_is_deleted_whose_rival_keeps_their_game(later):
    first, second = begun_pair()
    sign_up(first.client)
    first.quit()
    second.reveal()
    with later():
        delete_account(first.client)
    assert (figures().players, figures().games) == (1, {"online": 1})


@pytest.mark.parametrize(("url", "attempts"), [("/", 0), (PUZZLE, 1)])
def test_an_abandoned_game_is_purged(later, url, attempts):
    Table(url).guess("0123")
    with later(days=91):
        call_command("purge_expired", stdout=StringIO())
    assert (figures().players, len(figures().attempts)) == (0, attempts)


def test_a_challenges_round_is_ended(later):
    setter = set_with()
    pupil(setter, "Ann").guess("0123")
    pupil(setter, "Ben").send("hint")
    with later():
        setter.reload().send("end")
    assert (figures().players, figures().games) == (2, {"challenge": 2})


def test_a_mode_is_registered_after_its_games_were_played(later, monkeypatch):
    Table("/").guess("0719")
    monkeypatch.delitem(registry._modes, "solo")
    with later():
        monkeypatch.undo()
    assert figures().games == {"solo": 1}


def test_a_move_of_todays_game_costs_no_query_for_the_rollup():
    with CaptureQueriesContext(connection) as queries:
        Table(PUZZLE).guess("0123", "0719")
    assert figures().games == {"daily": 1}
    assert not any(Tally._meta.db_table in query["sql"] for query in queries)


def test_a_move_from_just_before_midnight_that_lands_after_it_is_counted(time_machine):
    table = Table(PUZZLE).guess("0123")
    time_machine.move_to(MIDNIGHT)
    figures()
    time_machine.move_to(MIDNIGHT - timedelta(seconds=5))
    table.guess("0719")
    time_machine.move_to(MIDNIGHT + timedelta(hours=1))
    assert figures().games == {"daily": 1}


@pytest.mark.parametrize("another_counts", [False, True])
@pytest.mark.parametrize("action", ["give_up", "new"])
def test_a_count_that_a_move_overtakes_is_not_trusted(
    time_machine, monkeypatch, action, another_counts
):
    table = Table("/").send("hint")
    time_machine.move_to(MIDNIGHT + timedelta(hours=1))

    def overtaken(days):
        monkeypatch.setattr(rollup, "count_days", count_days)
        counted = count_days(days)
        table.send(action)
        if another_counts:
            figures()
        return counted

    monkeypatch.setattr(rollup, "count_days", overtaken)
    outdated = figures()
    assert figures() == count_days([DAY]).get(DAY, DayFigures()) != outdated


@on_postgresql
def test_a_move_that_is_committed_after_a_count_neither_holds_it_up_nor_is_lost(later):
    slow, quick = (Table(PUZZLE).guess("0123") for _ in "12")
    with later(), transaction.atomic():
        slow.guess("0719")
        elsewhere(lambda: quick.guess("0719"))
        elsewhere(figures)
    assert figures().games == {"daily": 2}


@pytest.mark.parametrize("days", [1, 100])
def test_the_servers_jobs_count_a_changed_day_ahead_of_the_page(time_machine, monkeypatch, days):
    # Statistics of these few rows would outlive the test, and mislead those that look at plans.
    monkeypatch.setattr(jobs, "_analyze", lambda: None)
    table = Table(PUZZLE).guess("0123")
    time_machine.move_to(timezone.now() + timedelta(days=days))
    table.guess("0719")
    for job in jobs.schedule():
        job.run_if_due()
    assert is_kept()


def test_a_dump_brings_its_tallies_and_its_changes(later, tmp_path):
    first, second = (Table(PUZZLE).guess("0123") for _ in "12")
    with later():
        first.guess("0719")
    second.guess("0719")
    dump, tallies = str(tmp_path / "site.jsonl"), list(Tally.objects.order_by("id").values())
    options = "--format jsonl --natural-foreign -e contenttypes -e auth.permission"
    call_command("dumpdata", *options.split(), output=dump)
    call_command("flush", interactive=False)
    call_command("loaddata", dump, verbosity=0)
    assert list(Tally.objects.order_by("id").values()) == tallies
    assert figures().games == {"daily": 2}


def test_a_crowds_games_are_whole_and_all_on_the_dashboard(admin_client, time_machine):
    time_machine.move_to(datetime(2027, 3, 10, tzinfo=UTC))
    crowd.fill(300)
    for board in Board.objects.exclude(mode="online"):
        assert (len(board.state.rows), board.state.solved) == (board.guesses, board.solved)
    for _ in "12":
        page = admin_client.get("/admin/")
        assert tiles(page) == {
            "Matches in progress": "0",  # Three links are open, but their rounds are over.
            "Games this month": "300",
            "Most players in a day": "31",
        }
        modes = {"Daily": "150", "Solo": "90", "Challenge": "30", "Online": "30"}
        assert {mode: cells(page, mode)[-1] for mode in modes} == modes
    assert Table("/daily/", Client()).guess("0719")["result"] == "won"
