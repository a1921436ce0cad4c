from collections.abc import Mapping
from enum import StrEnum

from django.db import models

from games.logic.board import BoardState
from solver.engine.position import Position


class Mark(StrEnum):
    BLANK = ""
    OUT = "out"
    IN = "in"


class Notepad(models.Model):
    """The notes and hints that go with one player's rows. The caller saves it."""

    notes = models.JSONField(default=dict)
    hints = models.PositiveSmallIntegerField(default=0)
    hinted_turn = models.PositiveSmallIntegerField(default=0)

    class Meta:
        abstract = True

    def mark(self, marks: Mapping[str, Mark]) -> None:
        """Change only the symbols named, so that two tabs keep each other's notes."""
        self.notes = {symbol: mark for symbol, mark in {**self.notes, **marks}.items() if mark}

    def take_hint(self, board: BoardState) -> None:
        """Note what is certain. Asking again on the same turn is the same hint."""
        present, absent = Position.of(board.rules, board.rows).certain()
        self.mark(dict.fromkeys(present, Mark.IN) | dict.fromkeys(absent, Mark.OUT))
        if self.hinted_turn != board.turn:
            self.hinted_turn = board.turn
            self.hints += 1

    def hint_for(self, board: BoardState) -> int | None:
        """How many codes still fit, if that was asked on this turn."""
        if self.hinted_turn != board.turn:
            return None
        return Position.of(board.rules, board.rows).remaining
