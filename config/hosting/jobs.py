"""The scheduled jobs that `serve` runs, so that the site needs no cron job or timer.

Every server process runs them. A lock lets only one process purge at a time. The other jobs are
safe to run in two processes at once.
"""

import io
import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.utils import timezone
from filelock import FileLock, Timeout

from config.hosting.backups import keep_daily_backups
from daily.rollover import make_puzzles
from daily.together.skill import rate_members_dailies
from games.dashboard import rollup
from games.dashboard.models import Chore, note_done
from games.days import today
from games.modes.challenges.work.schedule import open_queued
from matches.referee.expiry import end_for_subscribers
from matches.referee.notices import warn_of_expiry

logger = logging.getLogger(__name__)
PURGE_LOCK = 5041
ANALYZE_EVERY = 600  # Seconds.


@dataclass
class Job:
    work: Callable[[], object]
    # Returns the current period, such as the hour. The job is due whenever the value changes.
    period: Callable[[], object]
    done_for: object = None

    def run_if_due(self) -> None:
        if (period := self.period()) == self.done_for:
            return
        try:
            self.work()
            self.done_for = period
        except Exception:
            logger.exception("A scheduled job failed, and will be tried again in a minute.")


def schedule() -> list[Job]:
    return [
        Job(_roll_over, today),
        Job(_purge, _hour, done_for=_hour()),
        Job(open_queued, _minute),
        Job(warn_of_expiry, _minute),
        Job(end_for_subscribers, _minute),
        Job(rollup.catch_up, _minute),
        Job(rate_members_dailies, _minute),
        Job(_back_up, _hour),
        Job(_analyze, lambda: time.time() // ANALYZE_EVERY),
    ]


def start() -> None:
    threading.Thread(target=_run_forever, name="jobs", daemon=True).start()


def _run_forever() -> None:
    jobs = schedule()
    while True:
        for job in jobs:
            job.run_if_due()
        connection.close()
        time.sleep(60 - time.time() % 60)


def _roll_over() -> None:
    make_puzzles(today())
    note_done(Chore.ROLLOVER)


def _back_up() -> None:
    """Logs a failure and does not raise it, so that the next try is in an hour, not a minute.

    Each try reads the whole database.
    """
    if settings.BACKUPS_KEPT and connection.vendor == "sqlite":
        try:
            keep_daily_backups()
        except (OSError, sqlite3.Error):
            logger.exception("The daily backup failed, and will be tried again in an hour.")


def _analyze() -> None:
    """Without statistics, SQLite may choose an index that makes it read most of a table."""
    if connection.vendor == "sqlite":  # PostgreSQL does this by itself.
        with connection.cursor() as cursor:
            # Sampling keeps ANALYZE quick on a database of any size.
            cursor.execute("PRAGMA analysis_limit=1000")
            cursor.execute("ANALYZE")


def _minute() -> object:
    return timezone.now().replace(second=0, microsecond=0)


def _hour() -> object:
    """Changes at half past each hour, well away from the rush for a new daily puzzle."""
    return (timezone.now() - timedelta(minutes=30)).replace(minute=0, second=0, microsecond=0)


def _purge() -> None:
    with _turn_to_purge() as is_ours:
        if is_ours:
            call_command("purge_expired", stdout=io.StringIO())


@contextmanager
def _turn_to_purge() -> Iterator[bool]:
    if connection.vendor != "postgresql":
        try:
            with FileLock(settings.DATA_DIR / "purge.lock", blocking=False):
                yield True
        except Timeout:
            yield False
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [PURGE_LOCK])
        (is_ours,) = cursor.fetchone()
        try:
            yield is_ours
        finally:
            if is_ours:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [PURGE_LOCK])
