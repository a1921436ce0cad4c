import os
from datetime import UTC, datetime, timedelta

import psycopg
import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from filelock import FileLock

from config.hosting import jobs
from daily.models import Puzzle
from tests.support.server import Server, wait_for

BEFORE = datetime(2027, 3, 1, 14, 59, tzinfo=UTC)


@pytest.fixture
def at(time_machine, settings, tmp_path):
    """Runs whatever is due so many minutes after 14:59."""
    settings.DATA_DIR = tmp_path
    time_machine.move_to(BEFORE)
    schedule = jobs.schedule()

    def run(minutes):
        time_machine.move_to(BEFORE + timedelta(minutes=minutes))
        for job in schedule:
            job.run_if_due()

    return run


@pytest.mark.django_db
def test_the_puzzles_turn_at_three(at):
    at(0)
    assert {str(puzzle.date) for puzzle in Puzzle.objects.all()} == {"2027-03-01"}
    at(1)
    assert Puzzle.objects.filter(date="2027-03-02").count() == 3


@pytest.mark.django_db
def test_the_purge_runs_at_half_past(at):
    Session.objects.create(session_key="old", expire_date=BEFORE)
    at(30)
    assert Session.objects.exists()
    at(31)
    assert not Session.objects.exists()


@pytest.mark.django_db
def test_only_one_process_purges(at, tmp_path, settings):
    Session.objects.create(session_key="old", expire_date=BEFORE)
    if url := os.environ["DATABASE_URL"]:
        other = psycopg.connect(url, dbname=connection.settings_dict["NAME"])
        other.execute("SELECT pg_advisory_lock(%s)", [jobs.PURGE_LOCK])
    else:
        other = FileLock(tmp_path / "purge.lock")
    with other:
        at(31)
    assert Session.objects.exists()


@pytest.mark.django_db
@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL does it by itself")
def test_sqlites_statistics_are_kept_fresh(at):
    def puzzles_known_after(minutes):
        at(minutes)
        with connection.cursor() as cursor:
            cursor.execute("SELECT stat FROM sqlite_stat1 WHERE tbl = 'daily_puzzle'")
            return int(cursor.fetchone()[0].split()[0])

    assert [puzzles_known_after(0), puzzles_known_after(11)] == [3, 6]


def test_a_job_that_fails_is_tried_again():
    divisors = [0, 1]
    job = jobs.Job(lambda: 1 / divisors.pop(0), lambda: "today")
    for _ in range(3):
        job.run_if_due()
    assert (divisors, job.done_for) == ([], "today")


@pytest.mark.slow
def test_serve_makes_the_puzzles_with_no_visitor(tmp_path):
    with Server(tmp_path) as server:
        wait_for(lambda: server.sql("SELECT count(*) FROM daily_puzzle") >= [(3,)])
