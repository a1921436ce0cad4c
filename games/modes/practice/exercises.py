"""Positions to practise, and how new ones are made."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from games.logic.riddle import read_clues, write_clues
from games.logic.setup import Setup
from solver.engine.position import Position
from solver.engine.prices import Judge
from solver.engine.rules import Row, row_for

# How many codes still fit in a position of each level. From level FIRST_WITH_PROBES on, the best
# guess may be a probe: a code that does not fit, and so cannot win.
LEVELS = {1: range(3, 6), 2: range(6, 10), 3: range(6, 16), 4: range(16, 31), 5: range(31, 61)}
FIRST_WITH_PROBES = 3
TRIED = 12  # How many of the codes that fit are rated, to check that the choice matters.


class Source(StrEnum):
    OWN = "own"  # A mistake in one of the player's games.
    MISSED = "missed"
    NEW = "new"


@dataclass(frozen=True)
class Exercise:
    setup: Setup
    rows: tuple[Row, ...]
    source: Source
    level: int = 0  # 0 unless the source is NEW.

    @classmethod
    def read(cls, setup: Setup, rows: str, source: str, level: int = 0) -> "Exercise":
        return cls(setup, read_clues(rows) if rows else (), Source(source), level)

    @property
    def written(self) -> str:
        return write_clues(self.rows)

    @property
    def position(self) -> Position:
        return Position.of(self.setup.rules, self.rows)


def level_after(results: Iterable[tuple[int, bool]]) -> int:
    """The level of the next new position.

    `results` has the level of the last two new positions and whether each was answered right, the
    latest first. A miss goes down a level. Two right answers at one level go up a level.
    """
    match list(results):
        case []:
            return 1
        case [(level, False), *_]:
            return max(level - 1, 1)
        case [(level, True), earlier] if earlier == (level, True):
            return min(level + 1, len(LEVELS))
        case latest:
            return latest[0][0]


def generate(setup: Setup, level: int, random: Random) -> Exercise:
    """A new position in which not every code that fits is a best guess.

    The position is reached by sensible play: each guess is a random code that still fits.
    """
    judge = Judge()
    while True:
        position, secret = Position.of(setup.rules), setup.rules.draw(random)
        while position.remaining >= LEVELS[level].stop:
            (guess,) = position.codes(random.randrange(position.remaining), 1)
            position = position.after(row_for(secret, guess))
        if position.remaining not in LEVELS[level]:
            continue
        some = random.sample(position.codes(), min(position.remaining, TRIED))
        are_best = {judge.rate(position, guess).price == 0 for guess in some}
        if False in are_best and (True in are_best or level >= FIRST_WITH_PROBES):
            return Exercise(setup, position.rows, Source.NEW, level)
