"""Sets a few guesses in one position side by side, for a review or a position to practise."""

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
    columns: Sequence[tuple["StrOrPromise", Rating]]  # Each with its heading.

    @property
    def graded(self) -> list[tuple["StrOrPromise", Rating, Grade, "StrOrPromise"]]:
        return [(name, each, Grade.of(each), GRADES[Grade.of(each)]) for name, each in self.columns]

    @property
    def groups(self) -> list[tuple[Reply, list[int]]]:
        """For each reply that any of them can get, the codes that give it to each."""
        replies = sorted({reply for _name, each in self.columns for reply in each.split})
        return [(r, [each.split.get(r, 0) for _name, each in self.columns]) for r in replies]

    @property
    def largest(self) -> int:
        return max(each.worst for _name, each in self.columns)


def rate_as_played(setup: Setup, position: Position, *guesses: Code) -> list[Rating]:
    """Raises the refusal that the game itself would have given to any of them."""
    for guess in guesses:
        setup.rules.check(guess)
        if setup.strict and (clashes := contradicted(position.rows, guess)):
            raise refusals.RuledOut(guess=guess, turn=clashes[0])
    judge = Judge(setup.strict, within())
    return [judge.rate(position, guess) for guess in guesses]
