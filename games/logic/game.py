"""The state of a game of any mode. Rows, turns and the result are derived from its moves."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TypeVar

from games.logic.board import BoardState, Outcome
from games.logic.duel import DuelState, Side
from games.logic.ending import Ending, Reason
from games.logic.lies import Lie, lie_in
from games.logic.moves import Commit, Expire, Guess, Logged, Pass, Quit, Reply, Reveal, Take
from games.logic.notes import Notes
from games.logic.setup import Setup
from solver.engine.rules import Code, Row, row_for

M = TypeVar("M", Commit, Reveal, Quit)


class Seating(StrEnum):
    ALONE = "alone"
    ONE_DEVICE = "one_device"  # A duel whose secrets the server knows.
    ONLINE = "online"  # A duel whose secrets stay with their owners.

    @property
    def sides(self) -> tuple[Side, ...]:
        return (Side.FIRST,) if self is Seating.ALONE else tuple(Side)


class Owed(StrEnum):
    """What a game is waiting for from a side."""

    SECRET = "commit"  # The online protocol calls choosing a secret "commit".
    GUESS = "guess"
    REPLY = "reply"
    REVEAL = "reveal"


@dataclass(frozen=True)
class GameState:
    setup: Setup
    seating: Seating
    limit: int
    # The secret that each board is trying to find. It is "" until chosen, and always "" online.
    secrets: tuple[Code, ...]
    notes: tuple[Notes, ...]
    opener: Side = Side.FIRST
    moves: tuple[Logged, ...] = ()
    ending: Ending | None = None
    clues: tuple[Row, ...] = ()  # In a riddle, the rows that are given.

    def find(self, kind: type[M], side: Side) -> M | None:
        return next((m for m in self.moves if isinstance(m, kind) and m.side == side), None)

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.seating.sides

    @cached_property
    def boards(self) -> tuple[BoardState, ...]:
        """Each side's board. A guess that is still waiting for its reply is left out."""
        return tuple(
            BoardState(self.setup.rules, self.limit, self._rows(side), Quit(side) in self.moves)
            for side in self.sides
        )

    def _rows(self, side: Side) -> tuple[Row, ...]:
        guesses = [m.code for m in self.moves if isinstance(m, Guess) and m.side == side]
        if self.seating is not Seating.ONLINE:
            return tuple(row_for(self.secrets[side], guess) for guess in guesses)
        replies = (m for m in self.moves if isinstance(m, Reply) and m.side != side)
        return tuple(Row(guesses[reply.turn - 1], reply.bulls, reply.cows) for reply in replies)

    def secret_of(self, side: Side) -> Code | None:
        """The secret that this side is trying to find, if the server knows it.

        A secret revealed by a rival who has lied is ignored.
        """
        reveal = self.find(Reveal, side.rival)
        is_honest = reveal and side.rival not in self.lies
        return reveal.secret if reveal and is_honest else self.secrets[side] or None

    # Turns

    def has_chosen(self, side: Side) -> bool:
        if self.seating is Seating.ONLINE:
            return self.find(Commit, side) is not None
        return self.seating is Seating.ALONE or bool(self.secrets[side.rival])

    @cached_property
    def has_begun(self) -> bool:
        return all(map(self.has_chosen, self.sides))

    @cached_property
    def duel(self) -> DuelState | None:
        if self.seating is Seating.ALONE:
            return None
        return DuelState((self.boards[0], self.boards[1]), self.opener)

    @property
    def to_play(self) -> Side:
        return self.duel.to_play if self.duel else Side.FIRST

    @property
    def is_last_chance(self) -> bool:
        return bool(self.duel and self.duel.is_last_chance) and not self.is_over

    @property
    def hit_limit(self) -> bool:
        """Kept for modes written for version 1.0."""
        return self.verdict is not None and self.verdict.reason is Reason.LIMIT

    @property
    def holder(self) -> Side | None:
        """The side that holds the shared device, or None if it has never been passed."""
        passes = [move for move in self.moves if isinstance(move, Pass)]
        return passes[-1].side.rival if passes else None

    @property
    def is_covered(self) -> bool:
        """Whether the screen must hide both players' boards while the device changes hands.

        That lasts from a pass that follows a guess until the next player says that they have it.
        """
        side = self.holder
        if side is None or self.is_over or self.to_play != side:
            return False
        has_been_played = bool(self.boards[side.rival].rows)
        return has_been_played and Take(side, self.boards[side].turn) not in self.moves

    def pass_by(self, side: Side) -> Pass:
        return Pass(side, self.boards[side].turn if self.boards[side].rows else 0)

    @cached_property
    def pending(self) -> Guess | None:
        """Online, the guess that is waiting for its reply."""
        if self.seating is not Seating.ONLINE or self.is_over:
            return None
        played = [move for move in self.moves if isinstance(move, Guess | Reply)]
        return played[-1] if played and isinstance(played[-1], Guess) else None

    def owed_by(self, side: Side) -> Owed | None:
        if self.is_over:
            owes_reveal = self.find(Commit, side) and not self.find(Reveal, side)
            return Owed.REVEAL if owes_reveal else None
        if not self.has_begun:
            return None if self.has_chosen(side) else Owed.SECRET
        if self.to_play == side and self.is_expired and self.is_last_chance and self.pending:
            # Time ran out while this side's last-chance guess awaited its reply. That guess may
            # still earn a draw, so the side may reveal now, without waiting for the reply.
            return None if self.find(Reveal, side) else Owed.REVEAL
        if self.to_play == side:
            return None if self.pending else Owed.GUESS
        return Owed.REPLY if self.pending else None

    @property
    def is_expired(self) -> bool:
        return Expire() in self.moves

    # How the game stands

    @cached_property
    def lies(self) -> dict[Side, Lie]:
        if self.seating is not Seating.ONLINE:
            return {}
        lies = {}
        for side in self.sides:
            reveal = self.find(Reveal, side)
            replies = self.boards[side.rival].rows
            if lie := lie_in(self.setup.rules, replies, reveal.secret if reveal else None):
                lies[side] = lie
        return lies

    @cached_property
    def verdict(self) -> Ending | None:
        """How the game has ended, or None while play goes on.

        Online, the verdict is provisional until `ending` is set: a reveal may yet expose a lie.
        """
        if self.ending:
            return self.ending
        if len(self.lies) == len(Side):
            return Ending(Reason.LIE, self.sides, (Outcome.VOID, Outcome.VOID))
        if self.lies:
            outcomes = tuple(Outcome.LOST if s in self.lies else Outcome.WON for s in self.sides)
            return Ending(Reason.LIE, tuple(self.lies), outcomes)
        found = tuple(side for side in self.sides if self.boards[side].solved)
        gave_up = tuple(side for side in self.sides if self.boards[side].gave_up)
        if self.seating is Seating.ONE_DEVICE and gave_up and gave_up == found:
            # A side that has already found the secret cannot lose by giving up. It wins, and its
            # rival does not get the last chance.
            outcomes = tuple(Outcome.WON if s in found else Outcome.LOST for s in self.sides)
            return Ending(Reason.FOUND, found, outcomes)
        played = [self.duel.outcome(s) if self.duel else self.boards[s].outcome for s in self.sides]
        if not any(played):
            return None
        reason = Reason.GAVE_UP if gave_up else Reason.FOUND if found else Reason.LIMIT
        return Ending(reason, gave_up or found, tuple(played))

    @property
    def is_over(self) -> bool:
        """No more guesses will be made."""
        return self.verdict is not None

    def outcome(self, side: Side) -> Outcome | None:
        return self.verdict.outcomes[side] if self.verdict else None

    def is_unconfirmed(self, side: Side) -> bool:
        """Whether this side has yet to reveal. Online, a win or a draw counts only after that."""
        stands_to_gain = self.outcome(side) in (Outcome.WON, Outcome.DRAW)
        return not self.ending and stands_to_gain and self.owed_by(side) is Owed.REVEAL

    def has_forfeited(self, side: Side) -> bool:
        return self.boards[side].gave_up or side in self.lies

    def result(self, side: Side) -> Outcome | None:
        """The outcome to store for this side, or None if it is not final yet.

        Once time has run out, a side that gave up or lied is recorded as having lost, even before
        the game has an ending. Its rival may never come back to reveal.
        """
        if self.ending:
            return self.ending.outcomes[side]
        is_lost = self.is_expired and self.outcome(side) is Outcome.LOST
        return Outcome.LOST if is_lost and self.has_forfeited(side) else None
