"""Makes riddles: a few clues that leave exactly one code, and the steps that lead to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from itertools import chain
from operator import and_
from random import Random

import numpy as np

from solver.engine import refusals
from solver.engine.deduction import Kind, Level, Mark, Step, deduce, level_of, reaches_answer
from solver.engine.position import Position
from solver.engine.rules import LENGTHS, Code, Row, Rules, row_for
from solver.engine.space import pack, replies, space_of

MOST_CLUES = 12
# The most suppositions in a riddle that is made here, and the most in any riddle that counts as
# explained. With more, the reasoning is just a search.
USUAL_SUPPOSITIONS, MOST_SUPPOSITIONS = 2, 5
ATTEMPTS = 800
DRAWS = 200  # The most guesses that are drawn in one attempt.
# Under these rules, fewer than one attempt in a hundred gives a riddle of the level, so every
# attempt may fail.
OUT_OF_REACH = {
    Level.MEDIUM: {
        *(Rules(length, length, repeats=False) for length in LENGTHS),
        *(Rules(*size, repeats=True) for size in [(2, 2), (3, 2), (4, 2), (2, 5), (2, 6)]),
        Rules(4, 2, repeats=False),
    },
    Level.HARD: {
        *(Rules(*size, repeats=False) for size in [(2, 2), (3, 2), (3, 3), (6, 6), (7, 6)]),
        Rules(2, 2, repeats=True),
    },
}


@dataclass(frozen=True)
class Riddle:
    rules: Rules
    rows: tuple[Row, ...]
    answer: Code
    steps: tuple[Step, ...]

    @staticmethod
    @lru_cache(maxsize=1024)
    def of(rules: Rules, rows: tuple[Row, ...]) -> "Riddle":
        """The riddle for clues from any source. Its steps may stop short of the answer."""
        position = Position.of(rules, rows)
        if position.remaining != 1:
            raise refusals.NotOneAnswer(codes=position.remaining)
        return Riddle(rules, rows, position.codes()[0], tuple(deduce(rules, rows)))

    @property
    def suppositions(self) -> int:
        return sum(step.kind is Kind.SUPPOSE for step in self.steps)

    @property
    def is_explained(self) -> bool:
        return reaches_answer(self.rules, self.steps) and self.suppositions <= MOST_SUPPOSITIONS

    @property
    def level(self) -> Level:
        return level_of(self.steps) if self.is_explained else Level.HARD

    def step_after(self, known: Sequence[Mark]) -> Step | None:
        """The simplest next step. The `known` marks must all be right, and leave a place open."""
        # With extra marks, a supposition can take other steps and miss its contradiction. The
        # riddle's own steps still hold, so they are the fallback.
        own = (step for step in self.steps if not set(step.marks) <= set(known))
        return next(chain(deduce(self.rules, self.rows, known), own), None)


def levels_for(rules: Rules) -> list[Level]:
    """The levels at which `make_riddle` can be relied on. Easy is always among them."""
    plain = replace(rules, leading_zero=not rules.bars_zero)
    return [level for level in Level if plain not in OUT_OF_REACH.get(level, ())]


def check_level(rules: Rules, level: Level) -> None:
    if level not in levels_for(rules):
        raise refusals.NoSuchRiddle(level=level)


def make_riddle(rules: Rules, level: Level, random: Random) -> Riddle:
    """Draw clues at random until the reasoning that solves them is of this level."""
    level = Level(level)
    for _attempt in range(ATTEMPTS):
        answer = rules.draw(random)
        # The steps can seldom solve a long code unless each reply is plain: all bulls or all cows.
        is_plain = level is Level.EASY or random.random() < (rules.length - 3) / 3
        fitting = _draw_clues(rules, answer, random, is_plain=is_plain)
        if level is not Level.EASY or len(fitting) > rules.length + 2:
            _drop_needless(fitting)
        rows = tuple(fitting)
        if not min(2, rules.total - 1) <= len(rows) <= MOST_CLUES or _count(fitting.values()) > 1:
            continue
        riddle = Riddle(rules, rows, answer, tuple(deduce(rules, rows)))
        is_short = riddle.is_explained and riddle.suppositions <= USUAL_SUPPOSITIONS
        if is_short and riddle.level is level:
            return riddle
    raise refusals.NoSuchRiddle(level=level)


def make_riddles(rules: Rules, level: Level, count: int, random: Random) -> list[Riddle]:
    return [make_riddle(rules, level, random) for _ in range(count)]


def _draw_clues(rules: Rules, answer: Code, random: Random, *, is_plain: bool) -> dict[Row, int]:
    """Random clues, each mapped to a bit set of the codes that fit it."""
    space, fitting, left = space_of(rules), {}, -1
    for _draw in range(DRAWS):
        row = row_for(answer, rules.draw(random))
        if row.wins or (is_plain and row.bulls and row.cows):
            continue
        fits = replies(space, space.ids, row.guess) == pack(row.reply)
        if left & (codes := int.from_bytes(np.packbits(fits).tobytes())) != left:
            fitting[row], left = codes, left & codes
        if left.bit_count() == 1:
            break
    return fitting


def _drop_needless(fitting: dict[Row, int]) -> None:
    for row in list(fitting):
        others = [codes for other, codes in fitting.items() if other != row]
        if others and _count(others) == 1:
            del fitting[row]


def _count(sets: Iterable[int]) -> int:
    return reduce(and_, sets).bit_count()
