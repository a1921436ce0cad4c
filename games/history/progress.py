"""How a player's games of one setup have gone over time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from django.db.models import Count, Max

from games.history.trend_chart import TrendChart
from games.logic.board import Outcome
from games.logic.setup import Setup
from games.players.models import Player
from games.review.skill import NO_SKILL

RECENT = 20
MOST_POINTS = 20


class Played(NamedTuple):
    outcome: str
    solved: bool
    guesses: int
    hints: int
    skill: int | None


@dataclass(frozen=True)
class Stretch:
    """A run of consecutive games."""

    games: Sequence[Played]

    @property
    def won(self) -> int:
        return sum(game.outcome == Outcome.WON for game in self.games)

    @property
    def mean_guesses(self) -> float | None:
        solved = [game.guesses for game in self.games if game.solved]
        return fmean(solved) if solved else None

    @property
    def skills(self) -> list[int]:
        """The skills of the solved games only: stopping after a good opening would score 100."""
        return [
            g.skill for g in self.games if g.solved and g.skill is not None and g.skill != NO_SKILL
        ]

    @property
    def skill(self) -> float | None:
        return fmean(self.skills) if self.skills else None


@dataclass(frozen=True)
class Progress:
    setup: Setup
    games: Sequence[Played]  # The earliest first.

    @property
    def _compared(self) -> int:
        """The number of games in `latest`: `RECENT`, or the later half if that is fewer."""
        return min(RECENT, math.ceil(len(self.games) / 2))

    @property
    def latest(self) -> Stretch:
        return Stretch(self.games[-self._compared :])

    @property
    def before(self) -> Stretch:
        return Stretch(self.games[-2 * self._compared : -self._compared])

    @property
    def fewest_guesses(self) -> int | None:
        return min((g.guesses for g in self.games if g.solved and not g.hints), default=None)

    @property
    def best_skill(self) -> int | None:
        return max(Stretch(self.games).skills, default=None)

    @property
    def most_wins_in_a_row(self) -> int:
        runs = groupby(game.outcome for game in self.games)
        return max((len(list(run)) for outcome, run in runs if outcome == Outcome.WON), default=0)

    @property
    def games_a_point(self) -> int:
        return math.ceil(len(self.games) / MOST_POINTS)

    @property
    def charts(self) -> tuple[TrendChart, TrendChart]:
        """The chart of skill and the chart of mean guesses.

        Games are grouped into points from the latest backwards, so only the earliest point can have
        fewer games than the others.
        """
        step = self.games_a_point
        ends = range(len(self.games), 0, -step)[::-1]
        points = {end: Stretch(self.games[max(0, end - step) : end]) for end in ends}
        return (
            TrendChart([(end, each.skill) for end, each in points.items()], step=10),
            TrendChart([(end, each.mean_guesses) for end, each in points.items()], step=1),
        )


def progress_of(player: Player, setup: Setup | None) -> Progress | None:
    """The player's progress in `setup`, or None if they have no results in it.

    The default is the setup that they have played most. A tie goes to the one played most recently.
    """
    results = player.boards.results().without_riddles().exclude(outcome=Outcome.VOID)
    setups = results.values("setup").annotate(played=Count("id"), latest=Max("touched_at"))
    usual = setups.order_by("-played", "-latest").values_list("setup", flat=True)
    if (setup := setup or usual.first()) is None:
        return None
    games = results.filter(setup=setup).order_by("touched_at").values_list(*Played._fields)
    return Progress(setup, list(map(Played._make, games))) if games else None
