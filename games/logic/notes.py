"""The notes and hints that go with one board."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

from games.logic.board import BoardState
from solver.engine.position import Position
from solver.engine.rules import Row, Rules

LONGEST_DELAY = 10 * 60 * 1000  # Milliseconds.


class Mark(StrEnum):
    BLANK = ""
    OUT = "out"
    IN = "in"


class Deduced(NamedTuple):
    """What a hint tells."""

    codes: int
    present: str  # The symbols that are in every code that fits.
    places: tuple[str, ...]  # For each place, the symbols that can be there.


@dataclass(frozen=True)
class Notes:
    # A key is a symbol, such as "3", or a symbol in a place, such as "3@2".
    marks: Mapping[str, str] = field(default_factory=dict)
    hints: int = 0
    hinted_turn: int = 0
    # Which device last changed the marks, and when by its own clock: "k3v9.1798200000000".
    stamp: str = ""
    hinted_marks: Mapping[str, str] | None = None  # In a riddle, the marks at the last hint.

    def marked(self, marks: Mapping[str, Mark], stamp: str = "") -> Self:
        """Changes only the symbols named, so that two tabs keep each other's notes."""
        if _has_come_late(stamp, self.stamp):
            return self
        merged = {symbol: mark for symbol, mark in {**self.marks, **marks}.items() if mark}
        return replace(self, marks=merged, stamp=stamp or self.stamp)

    def hinted(self, board: BoardState) -> Self:
        """Counts a hint. Asking again on the same turn does not count as another."""
        hints = self.hints + (self.hinted_turn != board.turn)
        return replace(self, hints=hints, hinted_turn=board.turn)

    def hinted_on_marks(self) -> Self:
        """Counts a riddle's hint. Asking again with the same marks does not count as another."""
        hints = self.hints + (self.hinted_marks != self.marks)
        return replace(self, hints=hints, hinted_marks=self.marks)

    def last_hint(self, board: BoardState) -> Deduced | None:
        """What the latest hint told, worked out from the rows that the board had then.

        So the hint need not be stored, and is not computed while a move holds the lock.
        """
        return (
            _deduce(board.rules, board.rows[: self.hinted_turn - 1]) if self.hinted_turn else None
        )

    def codes_left(self, board: BoardState) -> int | None:
        """How many codes still fit, if that was asked on this turn."""
        hint = self.last_hint(board) if self.hinted_turn == board.turn else None
        return hint.codes if hint else None


@lru_cache(maxsize=4096)
def _deduce(rules: Rules, rows: tuple[Row, ...]) -> Deduced:
    position = Position.of(rules, rows)
    return Deduced(position.remaining, position.certain().present, position.places())


def _has_come_late(stamp: str, last: str) -> bool:
    """Whether marks have arrived after newer marks from the same device.

    A request is delayed by minutes at most. A stamp that is older than the last by `LONGEST_DELAY`
    or more means that the device's clock was set back, so its marks are accepted.
    """
    (device, _, time), (last_device, _, last_time) = stamp.partition("."), last.partition(".")
    return bool(stamp) and device == last_device and 0 < int(last_time) - int(time) < LONGEST_DELAY
