"""Counts everyone's games by the day on which they began. Each query reads only an index."""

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
    # The number of finished games in each mode.
    games: dict[str, int] = field(default_factory=dict)
    # Filled in only for modes with `counts_unfinished`. Each item describes a group of like boards:
    # [mode, setup key, outcome, guesses, number of boards, total hints].
    attempts: list[list[Any]] = field(default_factory=list)


def grouped(boards: QuerySet[Board]) -> QuerySet[Board, tuple[Any, ...]]:
    """Counts the boards, and their hints, in groups. Only a duel's first board is counted.

    The columns are in the order of the `board_by_puzzle` index, which saves the database a sort.
    """
    columns = "mode", "day", "setup", "counts", "outcome", "guesses"
    groups = boards.filter(side=Side.FIRST).values_list(*columns)
    return groups.annotate(boards=Count("*"), hints_used=Sum("hints"))


def count_days(days: Collection[date]) -> dict[date, DayFigures]:
    """The figures for each of these days. A day on which nobody played is left out."""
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
            # Kept sorted, so that counting the same games twice gives equal figures.
            insort(figures.attempts, [mode, setup.key, outcome, guesses, n, hints])
        # A void board that does not count was set aside before it was finished.
        if outcome and (counts or outcome != Outcome.VOID):
            figures.games[mode] = figures.games.get(mode, 0) + n
    return dict(found)
