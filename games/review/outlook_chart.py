"""A chart of how many guesses a game was expected to take, as it went along.

Each guess raises that figure by its price. Each reply moves it down if lucky, and up if not.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from games.review.line_chart import BOTTOM, MOST_MARKS, RIGHT, TOP

LEFT = 26


class Bar(NamedTuple):
    kind: str  # "price", "lucky" or "unlucky".
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class OutlookChart:
    outlook: Sequence[float]  # See `Analysis.outlook`: par, then two figures for each turn.

    @property
    def bars(self) -> list[Bar]:
        """A bar for each guess and each reply, starting at the level where the last bar ended."""
        bars = []
        for step, (before, after) in enumerate(pairwise(self.outlook)):
            kind = "price" if step % 2 == 0 else "lucky" if after < before else "unlucky"
            left, top, foot = (
                self._x(step),
                self._y(max(before, after)),
                self._y(min(before, after)),
            )
            bars.append(Bar(kind, left, top, max(self._x(step + 1) - left, 1), foot - top))
        return bars

    @property
    def steps(self) -> str:
        """The path that joins the bars."""
        corners = (f"V{self._y(n)}H{self._x(at)}" for at, n in enumerate(self.outlook[1:], 1))
        return f"M{LEFT} {self._y(self.outlook[0])}{''.join(corners)}"

    @property
    def levels(self) -> list[tuple[int, int]]:
        low, high = self._range
        return [(n, self._y(n)) for n in range(low, high + 1, math.ceil((high - low) / 6))]

    @property
    def marks(self) -> list[tuple[int, int]]:
        turns = len(self.outlook) // 2
        step = math.ceil(turns / MOST_MARKS)
        return [(turn, self._x(2 * turn - 1)) for turn in range(1, turns + 1, step)]

    @property
    def _range(self) -> tuple[int, int]:
        low = math.floor(round(min(self.outlook), 6))
        return low, max(math.ceil(round(max(self.outlook), 6)), low + 1)

    def _x(self, step: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * step / (len(self.outlook) - 1))

    def _y(self, guesses: float) -> int:
        low, high = self._range
        return round(BOTTOM - (BOTTOM - TOP) * (guesses - low) / (high - low))
