"""Everyone's games, added up. Each function is one query that an index answers alone."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date

from django.db.models import Count, Sum

from daily.models import Puzzle
from daily.modes import Daily
from games.history.distribution import Distribution
from games.logic.board import Outcome
from games.logic.duel import Side
from games.logic.setup import Setup
from games.models import Board
from games.models.board import Boards
from games.registry import all_modes


@dataclass
class PuzzleFigures:
    """Of the games that were begun on the puzzle's own day."""

    players: int = 0
    hints: int = 0
    chart: Distribution = field(default_factory=Distribution)  # Of those who finished.

    @property
    def percent_solved(self) -> int | None:
        return round(100 * self.chart.solved_in.total() / self.players) if self.players else None


def figures_of(puzzle: Puzzle) -> PuzzleFigures:
    boards = Board.objects.all().filter(day=puzzle.date, setup=puzzle.setup)
    return _by_puzzle(boards)[puzzle.date, puzzle.setup]


def puzzle_figures(first: date, last: date) -> dict[tuple[date, Setup], PuzzleFigures]:
    return _by_puzzle(Board.objects.all().filter(day__range=(first, last)))


def _by_puzzle(boards: Boards) -> dict[tuple[date, Setup], PuzzleFigures]:
    # Grouped in the index's own order, which spares a sort.
    columns = "mode", "day", "setup", "counts", "outcome", "guesses"
    groups = boards.filter(mode=Daily.name).values_list(*columns)
    found: dict[tuple[date, Setup], PuzzleFigures] = defaultdict(PuzzleFigures)
    for _mode, day, setup, counts, outcome, guesses, players, hints in groups.annotate(
        players=Count("*"), hints_used=Sum("hints")
    ):
        if counts:
            figures = found[day, setup]
            figures.players += players
            figures.hints += hints
            if outcome:
                figures.chart.add(outcome == Outcome.WON, guesses, players)
    return found


def players_by_day(first: date, last: date) -> dict[date, int]:
    days = Board.objects.filter(day__range=(first, last)).values_list("day")
    return dict(days.annotate(Count("player", distinct=True)))


def other_games_by_mode(first: date, last: date) -> Counter[str]:
    """Finished games, each by its first board. `puzzle_figures` counts the dailies already."""
    modes = [mode.name for mode in all_modes() if mode.name != Daily.name]
    boards = Board.objects.filter(mode__in=modes, day__range=(first, last), side=Side.FIRST)
    boards = boards.exclude(counts=False, outcome=Outcome.VOID)  # Set aside before it was finished.
    return Counter(dict(boards.exclude(outcome="").values_list("mode").annotate(n=Count("*"))))
