"""A line chart of how a figure, such as skill, has changed over a player's games."""

import math
from collections.abc import Sequence

LEFT, RIGHT, TOP, BOTTOM = 34, 310, 10, 80  # The frame, in the drawing's own units.


class TrendChart:
    def __init__(self, values: Sequence[tuple[int, float | None]], step: int) -> None:
        """`values` are (game number, value) pairs. The y-axis ends on multiples of `step`."""
        self.values = [(game, value) for game, value in values if value is not None]
        self.first, self.last = values[0][0], values[-1][0]
        known = [value for _game, value in self.values] or [step]
        self.high = step * max(1, math.ceil(max(known) / step))
        self.low = min(step * math.floor(min(known) / step), self.high - step)

    @property
    def points(self) -> list[tuple[int, int]]:
        width = max(1, self.last - self.first)
        return [
            (round(LEFT + (RIGHT - LEFT) * (game - self.first) / width), self._y(value))
            for game, value in self.values
        ]

    @property
    def levels(self) -> list[tuple[int, int]]:
        return [(level, self._y(level)) for level in (self.low, self.high)]

    def _y(self, value: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (value - self.low) / (self.high - self.low))
