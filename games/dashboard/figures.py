"""Everyone's games, counted by the day on which they began. An index answers each query alone."""

from bisect import insort
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from django.db.models import Count, QuerySet, Sum

from games.logic.board import Outcome
from games.logic.duel import Side
from games.models import Board
from games.registry import all_modes


@dataclass
class DayFigures:
    players: int = 0
    games: dict[str, int] = field(default_factory=dict)  # The finished ones, by mode.
    # Only of modes whose figures count unfinished games. Each is a mode, a setup's key, an outcome
    # and a number of guesses, and then how many boards have those, and the hints that they took.
    attempts: list[list[Any]] = field(default_factory=list)


def grouped(boards: QuerySet[Board]) -> QuerySet[Board, tuple[Any, ...]]:
    """In the index's own order, which spares a sort. A duel is counted by its first board."""
    columns = "mode", "day", "setup", "counts", "outcome", "guesses"
    groups = boards.filter(side=Side.FIRST).values_list(*columns)
    return groups.annotate(boards=Count("*"), hints_used=Sum("hints"))


def count_days(days: Collection[date]) -> dict[date, DayFigures]:
    """Leaves out a day on which nobody played."""
    modes = {mode.name: mode for mode in all_modes() if mode.is_on_dashboard}
    found: dict[date, DayFigures] = defaultdict(DayFigures)
    boards = Board.objects.filter(day__in=days)
    for day, players in boards.values_list("day").annotate(Count("player", distinct=True)):
        found[day].players = players
    groups = grouped(boards.filter(mode__in=modes))
    for mode, day, setup, counts, outcome, guesses, n, hints in groups:
        figures = found[day]
        if modes[mode].counts_unfinished:
            if not counts:
                continue
            # In order, so that two counts of the same games are equal.
            insort(figures.attempts, [mode, setup.key, outcome, guesses, n, hints])
        # A void board that does not count was set aside before it was finished.
        if outcome and (counts or outcome != Outcome.VOID):
            figures.games[mode] = figures.games.get(mode, 0) + n
    return dict(found)
