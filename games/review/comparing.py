"""Compares a few guesses in the same position, for a review or for practice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from games.logic import refusals
from games.logic.analysis import Grade
from games.logic.setup import Setup
from games.review.skill import within
from games.review.wording import GRADES
from solver.engine.position import Position, contradicted
from solver.engine.prices import Judge, Rating
from solver.engine.rules import Code, Reply

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Comparison:
    columns: Sequence[tuple["StrOrPromise", Rating]]  # A heading and a rated guess for each column.

    @property
    def graded(self) -> list[tuple["StrOrPromise", Rating, Grade, "StrOrPromise"]]:
        return [(name, each, Grade.of(each), GRADES[Grade.of(each)]) for name, each in self.columns]

    @property
    def groups(self) -> list[tuple[Reply, list[int]]]:
        """Each reply that any of the guesses can get, with how many codes give it to each guess."""
        replies = sorted({reply for _name, each in self.columns for reply in each.split})
        return [(r, [each.split.get(r, 0) for _name, each in self.columns]) for r in replies]

    @property
    def largest(self) -> int:
        return max(each.worst for _name, each in self.columns)


def rate_as_played(setup: Setup, position: Position, *guesses: Code) -> list[Rating]:
    """Rates each guess. A guess that the rules or strict play forbid raises the game's refusal."""
    for guess in guesses:
        setup.rules.check(guess)
        if setup.strict and (clashes := contradicted(position.rows, guess)):
            raise refusals.RuledOut(guess=guess, turn=clashes[0])
    judge = Judge(setup.strict, within())
    return [judge.rate(position, guess) for guess in guesses]
