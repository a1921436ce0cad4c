"""One player's rows against one secret."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from games.logic.refusals import AlreadyPlayed, GameOver, StalePage
from solver.engine.rules import Code, Row, Rules


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAW = "draw"
    VOID = "void"
    ABANDONED = "abandoned"


@dataclass(frozen=True)
class BoardState:
    rules: Rules
    limit: int
    rows: tuple[Row, ...] = ()
    gave_up: bool = False

    @property
    def turn(self) -> int:
        """The number of the next guess."""
        return len(self.rows) + 1

    @property
    def solved(self) -> bool:
        return bool(self.rows) and self.rows[-1].wins

    @property
    def is_full(self) -> bool:
        return len(self.rows) >= self.limit

    @property
    def outcome(self) -> Outcome | None:
        """How the board ended for someone playing alone, or None while it is open."""
        if self.solved:
            return Outcome.WON
        return Outcome.LOST if self.gave_up or self.is_full else None

    def has_played(self, turn: int, guess: Code) -> bool:
        """Whether this guess was already made at this turn, which makes a request a retry.

        Kept only for code written for version 1.0. The reducer spots retries from the game's moves.
        """
        return 1 <= turn < self.turn and self.rows[turn - 1].guess == guess

    def check_guess(self, turn: int, guess: Code) -> None:
        if self.outcome:
            raise GameOver
        if turn != self.turn:
            raise StalePage
        self.rules.check(guess)
        for earlier, row in enumerate(self.rows, 1):
            if row.guess == guess:
                raise AlreadyPlayed(guess=guess, turn=earlier)

    def with_row(self, row: Row) -> Self:
        return replace(self, rows=(*self.rows, row))
