"""Everything that can happen in a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from games.logic.duel import Side
from games.logic.ending import Reason
from games.logic.notes import Mark
from solver.engine.rules import Code


@dataclass(frozen=True)
class Choose:
    """A secret for the other side to find, which the server may know."""

    side: Side
    secret: Code


@dataclass(frozen=True)
class Guess:
    side: Side
    turn: int
    code: Code


@dataclass(frozen=True)
class Pass:
    """The device goes to the other side."""

    side: Side
    turn: int  # The number of this side's next guess, or 0 for the pass after choosing a secret.


@dataclass(frozen=True)
class Take:
    """Whoever the device was passed to says that they have it."""

    side: Side
    turn: int


@dataclass(frozen=True)
class Quit:
    side: Side


@dataclass(frozen=True)
class Hint:
    side: Side
    # The turn on which the hint was asked for, or 0 if not given. A request for an earlier turn is
    # a late retry, and is ignored.
    turn: int = 0


@dataclass(frozen=True)
class Note:
    side: Side
    marks: Mapping[str, Mark]
    stamp: str = ""


@dataclass(frozen=True)
class Commit:
    """Online, a side's commitment: a hash that stands in for its secret until the reveal."""

    side: Side
    commitment: str


@dataclass(frozen=True)
class Reply:
    side: Side  # The side whose secret was guessed at.
    turn: int
    bulls: int
    cows: int


@dataclass(frozen=True)
class Reveal:
    side: Side
    secret: str
    salt: str


@dataclass(frozen=True)
class Expire:
    """Time has run out for guessing."""


@dataclass(frozen=True)
class Stop:
    """The game ends as it stands."""

    reason: Reason
    side: Side | None = None  # The side that caused the stop, if any.


# `Logged` moves are stored, in order. The others change only a secret, the notes or the ending.
Logged: TypeAlias = Guess | Pass | Take | Quit | Commit | Reply | Reveal | Expire
Move: TypeAlias = Logged | Choose | Hint | Note | Stop
