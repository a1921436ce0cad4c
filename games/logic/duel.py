"""Two boards taking equal turns: against the CPU, on one device, and online."""

from dataclasses import dataclass
from enum import IntEnum

from games.logic.board import BoardState, Outcome
from games.logic.refusals import GameOver, OutOfTurn
from solver.engine.rules import Code


class Side(IntEnum):
    FIRST = 0
    SECOND = 1

    @property
    def rival(self) -> "Side":
        return Side(1 - self)


@dataclass(frozen=True)
class DuelState:
    boards: tuple[BoardState, BoardState]  # Each side's guesses at the other's secret.
    opener: Side = Side.FIRST

    @property
    def _is_level(self) -> bool:
        return self.boards[0].turn == self.boards[1].turn

    @property
    def to_play(self) -> Side:
        return self.opener if self._is_level else self.opener.rival

    @property
    def is_over(self) -> bool:
        if any(board.gave_up for board in self.boards):
            return True
        return self._is_level and any(board.solved or board.is_full for board in self.boards)

    @property
    def is_last_chance(self) -> bool:
        """The opener has found the secret, and the other side has one guess to draw."""
        return self.boards[self.opener].solved and not self.is_over

    @property
    def hit_limit(self) -> bool:
        return all(board.is_full and not board.solved for board in self.boards)

    def outcome(self, side: Side) -> Outcome | None:
        mine, theirs = self.boards[side], self.boards[side.rival]
        if not self.is_over:
            return None
        if mine.gave_up or theirs.gave_up:
            return Outcome.LOST if mine.gave_up else Outcome.WON
        if mine.solved == theirs.solved:
            return Outcome.DRAW
        return Outcome.WON if mine.solved else Outcome.LOST

    def check_guess(self, side: Side, turn: int, guess: Code) -> None:
        """Kept, like `hit_limit`, for code written for version 1.0. The reducer uses neither."""
        if self.is_over:
            raise GameOver
        if side != self.to_play:
            raise OutOfTurn
        self.boards[side].check_guess(turn, guess)
