"""Stores the figures of past days, so that only today and changed days need counting.

No lock is needed, because of three rules. Code that changes a day adds a tally with no figures.
Code that counts a day again removes only the tallies that it saw before it began counting. A day's
figures are trusted only while all its tallies agree. So a count that has missed a change is never
the day's only tally, and is not trusted.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import asdict
from datetime import date, timedelta

from django.utils import timezone

from games.dashboard.figures import DayFigures, count_days
from games.dashboard.models import Tally
from games.days import day_of, today
from games.registry import all_modes

# A day's figures are stored only once it has been over for this long. A move in one of today's
# games does not mark the day as changed, and a move made just before midnight may commit after it.
SETTLING_TIME = timedelta(minutes=5)
BATCH = 500


def rolled_up(days: Collection[date]) -> dict[date, DayFigures]:
    """The figures for whichever of these days have any. A past day's are stored for next time."""
    modes = sorted(mode.name for mode in all_modes())
    first_unsettled = day_of(timezone.now() - SETTLING_TIME)
    seen = defaultdict(list)
    for tally in Tally.objects.filter(day__in=days, day__lt=first_unsettled):
        seen[tally.day].append(tally)
    kept = {
        day: DayFigures(**tallies[0].figures)
        for day, tallies in seen.items()
        if all(each.modes == modes and each.figures == tallies[0].figures for each in tallies)
    }
    # A day whose games have all been deleted still gets a tally, of zeros. Otherwise a slower count
    # that began before the deletion could leave the day's only tally, and be trusted.
    counted = {day: DayFigures() for day in seen.keys() - kept.keys()}
    counted |= count_days(set(days) - kept.keys())
    settled = [day for day in counted if day < first_unsettled]
    new = [Tally(day=day, modes=modes, figures=asdict(counted[day])) for day in settled]
    Tally.objects.bulk_create(new)
    outdated = [tally.pk for day in seen.keys() - kept.keys() for tally in seen[day]]
    for start in range(0, len(outdated), BATCH):
        Tally.objects.filter(id__in=outdated[start : start + BATCH]).delete()
    return kept | counted


def catch_up() -> None:
    """Counts the last month's days and any that have changed, before the dashboard needs them."""
    lately = {today() - timedelta(days=ago) for ago in range(1, 32)}
    changed = Tally.objects.filter(figures__isnull=True).values_list("day", flat=True)
    rolled_up(lately.union(changed))
