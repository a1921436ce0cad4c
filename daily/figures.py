"""How everyone did at a puzzle."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date

from daily.models import Puzzle
from daily.modes import Daily
from games.dashboard.figures import DayFigures, grouped
from games.history.distribution import Distribution
from games.logic.board import Outcome
from games.models import Board


@dataclass
class PuzzleFigures:
    """Of the games that were begun on the puzzle's own day."""

    players: int = 0
    hints: int = 0
    chart: Distribution = field(default_factory=Distribution)  # Of those who finished.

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


def by_puzzle(days: dict[date, DayFigures]) -> dict[tuple[date, str], PuzzleFigures]:
    """By each puzzle's day and the key of its setup."""
    found: dict[tuple[date, str], PuzzleFigures] = defaultdict(PuzzleFigures)
    for day, figures in days.items():
        for mode, setup, *group in figures.attempts:
            if mode == Daily.name:
                found[day, setup].add(*group)
    return found
