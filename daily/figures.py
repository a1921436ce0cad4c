"""How everyone did at a puzzle."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date

from django.core.cache import caches

from daily.models import Puzzle
from daily.modes import Daily
from games.dashboard.figures import DayFigures, grouped
from games.history.distribution import Distribution
from games.logic.board import Outcome
from games.models import Board

CROWD, CHART_SECONDS = 500, 60


@dataclass
class PuzzleFigures:
    """The figures of one puzzle, from the games that were begun on the puzzle's own day."""

    players: int = 0
    hints: int = 0
    chart: Distribution = field(default_factory=Distribution)  # Finished games only.

    def add(self, outcome: str, guesses: int, players: int, hints: int) -> None:
        self.players += players
        self.hints += hints
        if outcome:
            self.chart.add(outcome == Outcome.WON, guesses, players)

    @property
    def percent_solved(self) -> int | None:
        return round(100 * self.chart.solved_in.total() / self.players) if self.players else None


def figures_of(puzzle: Puzzle) -> PuzzleFigures:
    figures = PuzzleFigures()
    boards = Board.objects.filter(mode=Daily.name, day=puzzle.date, setup=puzzle.setup)
    for _mode, _day, _setup, counts, *group in grouped(boards):
        if counts:
            figures.add(*group)
    return figures


def chart_for(puzzle: Puzzle, mine: int) -> Distribution:
    """The chart of how many guesses everyone took, with this player's bar marked.

    `mine` is the player's number of guesses, or 0 if they did not solve the puzzle.

    Counting many games is slow, and a few more would hardly change the chart. So a chart of at
    least CROWD games is cached. It is counted afresh if the player's own bar would be empty.
    """
    key = f"chart:{puzzle.pk}"
    chart: Distribution | None = caches["local"].get(key)
    if chart is None or not (chart.solved_in[mine] if mine else chart.unsolved):
        chart = figures_of(puzzle).chart
        if chart.played >= CROWD:
            caches["local"].set(key, chart, CHART_SECONDS)
    chart.mine = mine
    return chart


def by_puzzle(days: dict[date, DayFigures]) -> dict[tuple[date, str], PuzzleFigures]:
    """The figures of each puzzle, keyed by its day and the key of its setup."""
    found: dict[tuple[date, str], PuzzleFigures] = defaultdict(PuzzleFigures)
    for day, figures in days.items():
        for mode, setup, *group in figures.attempts:
            if mode == Daily.name:
                found[day, setup].add(*group)
    return found
