from argparse import ArgumentParser
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from typing import Any

from django.core.management import BaseCommand, CommandError

from daily.models import SETUPS
from daily.rollover import MOST_DAYS, make_puzzles
from games.dashboard.models import Chore, note_done
from games.days import day_of, today

YEARS = range(2000, 3000)


class Command(BaseCommand):
    help = "Make the daily puzzles that are missing. Those that exist are kept."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--at", metavar="ISO-TIME", help="now by default; UTC if it has no zone"
        )
        parser.add_argument("--ahead", metavar="DAYS", type=int, default=0, help="later days too")

    def handle(self, *args: Any, at: str | None, ahead: int, **options: Any) -> None:
        if not 0 <= ahead <= MOST_DAYS:
            raise CommandError(f"--ahead must be from 0 to {MOST_DAYS}.", returncode=2)
        first = today() if at is None else _day_holding(at)
        made = Counter(puzzle.date for puzzle in make_puzzles(first, ahead + 1))
        days = [first + timedelta(days=offset) for offset in range(ahead + 1)]
        if today() in days:  # The chore counts as done only if today's puzzles were covered.
            note_done(Chore.ROLLOVER)
        for day in days:
            self.stdout.write(f"{day}: made {made[day]}, kept {len(SETUPS) - made[day]}")


def _day_holding(text: str) -> date:
    try:
        instant = datetime.fromisoformat(text)
    except ValueError:
        message = f"--at must be a time such as 2027-01-31T15:00:00Z, not {text!r}."
        raise CommandError(message, returncode=2) from None
    if instant.year not in YEARS:
        raise CommandError(f"--at must be in the years {YEARS[0]} to {YEARS[-1]}.", returncode=2)
    return day_of(instant if instant.tzinfo else instant.replace(tzinfo=UTC))
