"""A line chart of how many codes still fit after each turn, on a logarithmic scale."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

LEFT, RIGHT, TOP, BOTTOM = 48, 310, 12, 140  # The frame, in the drawing's own units.
MOST_MARKS = 12


@dataclass(frozen=True)
class LineChart:
    names: Sequence[str]
    # For each side: all the codes, then those left after each turn.
    counts: Sequence[Sequence[int]]

    @property
    def turns(self) -> int:
        return max(2, *map(len, self.counts)) - 1

    @property
    def lines(self) -> list[list[tuple[int, int]]]:
        return [[(self._x(t), self._y(n)) for t, n in enumerate(side)] for side in self.counts]

    @property
    def levels(self) -> list[tuple[int, int]]:
        return [(10**n, self._y(10**n)) for n in range(len(str(self.counts[0][0])))]

    @property
    def marks(self) -> list[tuple[int, int]]:
        step = math.ceil(self.turns / MOST_MARKS)
        return [(turn, self._x(turn)) for turn in range(0, self.turns + 1, step)]

    @property
    def table(self) -> list[tuple[int | None, ...]]:
        return list(zip_longest(*self.counts))

    def _x(self, turn: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * turn / self.turns)

    def _y(self, count: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * math.log(count, self.counts[0][0]))
