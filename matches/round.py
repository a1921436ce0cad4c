"""One round as the referee knows it: without either secret, until they are revealed."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Self, TypeVar

from games.logic.board import BoardState, Outcome
from games.logic.duel import DuelState, Side
from matches.moves import Commit, Guess, Move, Quit, Rematch, Reply, Reveal
from solver.engine.position import Position, contradicted
from solver.engine.refusals import Refusal
from solver.engine.rules import Row, Rules

M = TypeVar("M", bound=Move)


class Debt(StrEnum):
    """What a round is waiting for from a seat."""

    COMMIT = "commit"
    GUESS = "guess"
    REPLY = "reply"
    REVEAL = "reveal"


@dataclass(frozen=True)
class Lie:
    kind: str  # "no_code_fits", "false_reply" or "illegal_secret"
    turn: int = 0


@dataclass(frozen=True)
class Round:
    match: str
    number: int
    rules: Rules
    limit: int
    moves: tuple[Move, ...] = ()

    def next(self) -> Self:
        return type(self)(self.match, self.number + 1, self.rules, self.limit)

    def find(self, kind: type[M], side: Side) -> M | None:
        return next((m for m in self.moves if isinstance(m, kind) and m.side == side), None)

    @cached_property
    def duel(self) -> DuelState:
        """The guesses that have been answered. The first turn alternates from round to round."""
        guesses = {(m.side, m.turn): m.code for m in self.moves if isinstance(m, Guess)}

        def board(side: Side) -> BoardState:
            replies = (m for m in self.moves if isinstance(m, Reply) and m.side != side)
            rows = tuple(Row(guesses[side, r.turn], r.bulls, r.cows) for r in replies)
            return BoardState(self.rules, self.limit, rows, self.find(Quit, side) is not None)

        return DuelState((board(Side.FIRST), board(Side.SECOND)), Side((self.number - 1) % 2))

    @cached_property
    def pending(self) -> Guess | None:
        """The guess that is waiting for its reply."""
        played = [move for move in self.moves if isinstance(move, Guess | Reply)]
        last = played[-1] if played else None
        return last if isinstance(last, Guess) and not self.is_decided else None

    @cached_property
    def has_begun(self) -> bool:
        return all(self.find(Commit, side) for side in Side)

    @cached_property
    def lies(self) -> dict[Side, Lie]:
        return {side: lie for side in Side if (lie := self._lie_of(side))}

    def _lie_of(self, side: Side) -> Lie | None:
        replies = self.duel.boards[side.rival].rows
        if not _some_code_fits(self.rules, replies):
            return Lie("no_code_fits")
        if reveal := self.find(Reveal, side):
            try:
                self.rules.check(reveal.secret)
            except Refusal:
                return Lie("illegal_secret")
            if false := contradicted(replies, reveal.secret):
                return Lie("false_reply", false[0])
        return None

    @cached_property
    def is_decided(self) -> bool:
        return self.duel.is_over or bool(self.lies)

    def outcome(self, side: Side) -> Outcome | None:
        """As things stand. A win or a draw counts only once its seat has revealed."""
        if len(self.lies) == len(Side):
            return Outcome.VOID
        if self.lies:
            return Outcome.LOST if side in self.lies else Outcome.WON
        return self.duel.outcome(side)

    def is_unconfirmed(self, side: Side) -> bool:
        return self.outcome(side) in (Outcome.WON, Outcome.DRAW) and self.debt(side) is Debt.REVEAL

    @property
    def is_settled(self) -> bool:
        """Nothing that can still happen would change the outcome."""
        return self.is_decided and not any(map(self.is_unconfirmed, Side))

    def debt(self, side: Side) -> Debt | None:
        committed = self.find(Commit, side)
        if self.is_decided:
            return Debt.REVEAL if committed and not self.find(Reveal, side) else None
        if not self.has_begun:
            return None if committed else Debt.COMMIT
        if self.duel.to_play == side:
            return None if self.pending else Debt.GUESS
        return Debt.REPLY if self.pending else None

    def may_move_on(self, side: Side) -> bool:
        return not self.is_unconfirmed(side) or self.duel.boards[side].gave_up

    @property
    def is_rematched(self) -> bool:
        return all(self.find(Rematch, side) and self.may_move_on(side) for side in Side)

    def final_outcome(self, side: Side) -> Outcome | None:
        """The outcome if the round goes no further. Waiting never wins."""
        if self.is_settled:
            return self.outcome(side)
        if self.duel.boards[side].gave_up or side in self.lies:
            return Outcome.LOST
        if not self.has_begun and not self.is_decided:
            return None
        owes = self.is_unconfirmed(side) or self.debt(side) in (Debt.GUESS, Debt.REPLY)
        return Outcome.ABANDONED if owes else Outcome.VOID


@lru_cache(maxsize=8192)
def _some_code_fits(rules: Rules, rows: tuple[Row, ...]) -> bool:
    return not rows or Position.of(rules, rows).remaining > 0
