"""Everything that a seat can do in a round. Both players may see all of it."""

from dataclasses import dataclass
from typing import TypeAlias

from games.logic.duel import Side
from solver.engine.rules import Code


@dataclass(frozen=True)
class Commit:
    side: Side
    commitment: str


@dataclass(frozen=True)
class Guess:
    side: Side
    turn: int
    code: Code


@dataclass(frozen=True)
class Reply:
    side: Side  # The seat whose secret was guessed at.
    turn: int
    bulls: int
    cows: int


@dataclass(frozen=True)
class Reveal:
    side: Side
    secret: str
    salt: str


@dataclass(frozen=True)
class Quit:
    side: Side


@dataclass(frozen=True)
class Rematch:
    side: Side


Move: TypeAlias = Commit | Guess | Reply | Reveal | Quit | Rematch

KINDS: dict[str, type[Move]] = {
    kind.__name__.lower(): kind for kind in (Commit, Guess, Reply, Reveal, Quit, Rematch)
}
