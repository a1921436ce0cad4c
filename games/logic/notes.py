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
    places: tuple[str, ...]  # Those that can be in each place.


@dataclass(frozen=True)
class Notes:
    marks: Mapping[str, str] = field(default_factory=dict)  # On a symbol, "3"; in a place, "3@2".
    hints: int = 0
    hinted_turn: int = 0
    stamp: str = ""  # The device that last marked them, and its time: "k3v9.1798200000000".
    hinted_marks: Mapping[str, str] | None = None  # In a riddle, the marks at the last hint.

    def marked(self, marks: Mapping[str, Mark], stamp: str = "") -> Self:
        """Changes only the symbols named, so that two tabs keep each other's notes."""
        if _has_come_late(stamp, self.stamp):
            return self
        merged = {symbol: mark for symbol, mark in {**self.marks, **marks}.items() if mark}
        return replace(self, marks=merged, stamp=stamp or self.stamp)

    def hinted(self, board: BoardState) -> Self:
        """Asking again on the same turn is the same hint."""
        hints = self.hints + (self.hinted_turn != board.turn)
        return replace(self, hints=hints, hinted_turn=board.turn)

    def hinted_on_marks(self) -> Self:
        """A riddle's hint goes by the marks, so asking again with the same ones is the same."""
        hints = self.hints + (self.hinted_marks != self.marks)
        return replace(self, hints=hints, hinted_marks=self.marks)

    def last_hint(self, board: BoardState) -> Deduced | None:
        """It follows from the rows that there were, so it is not stored, nor found under a lock."""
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
    """A request stays on its way for minutes at most. Beyond that, the clock was set back."""
    (device, _, time), (last_device, _, last_time) = stamp.partition("."), last.partition(".")
    return bool(stamp) and device == last_device and 0 < int(last_time) - int(time) < LONGEST_DELAY
