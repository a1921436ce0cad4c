"""A position: the rows played so far, and the codes that still fit them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from solver.engine import refusals
from solver.engine.kernels.codes import WIDTH, Space
from solver.engine.kernels.jit import Ids
from solver.engine.rules import Code, Reply, Row, Rules, Told, score
from solver.engine.space import codes_of, count_replies, is_possible, pack, replies, space_of
from solver.engine.wide import code_set
from solver.engine.wide.code_set import CodeSet, every_code


class Certain(NamedTuple):
    """The symbols that are in every remaining code, and those that are in none."""

    present: str
    absent: str


@dataclass(frozen=True, eq=False)
class Position:
    rules: Rules
    rows: tuple[Row, ...]
    counts: tuple[int, ...]  # Codes left after each row.
    ids: Ids

    @classmethod
    def of(cls, rules: Rules, rows: Iterable[Row] = ()) -> "Position":
        """Raises `TooManyToList` for rules whose codes cannot be listed."""
        if rules.is_usual:
            position = cls(rules, (), (), space_of(rules).ids)
        else:
            position = WidePosition(rules, (), (), np.empty(0, np.int32), every_code(rules))
        for row in rows:
            position = position.after(row)
        return position

    def after(self, row: Row) -> "Position":
        ids = self.ids[replies(self.space, self.ids, row.guess) == pack(row.reply)]
        return Position(self.rules, (*self.rows, row), (*self.counts, len(ids)), ids)

    @property
    def space(self) -> Space:
        return space_of(self.rules)

    @property
    def remaining(self) -> int:
        return len(self.ids)

    @property
    def open(self) -> "Position":
        """This position without the codes that were guessed and did not win.

        This only matters when a reply is just the total. A full total fits the guess itself as well
        as its rearrangements, so the guess would otherwise stay among the remaining codes.
        """
        return self

    @property
    def solved(self) -> bool:
        return self.remaining > 0 and any(row.wins for row in self.rows)

    def codes(self, offset: int = 0, limit: int | None = None) -> list[Code]:
        """The remaining codes, lowest first."""
        values = np.sort(self.space.values[self.ids])[offset:][:limit]
        return codes_of(self.space, values.tolist())

    def certain(self) -> Certain:
        tallies = self.space.tallies[self.ids]
        in_all, in_any = np.bitwise_and.reduce(tallies), np.bitwise_or.reduce(tallies)
        bits = {symbol: 1 << WIDTH * int(symbol) for symbol in self.rules.alphabet}
        return Certain(
            present="".join(symbol for symbol, bit in bits.items() if in_all & in_any & bit),
            absent="".join(symbol for symbol, bit in bits.items() if not in_any & bit),
        )

    def places(self) -> tuple[str, ...]:
        """For each place, the symbols that some remaining code has there."""
        columns = self.space.digits[self.ids].T[: self.rules.length]
        return tuple("".join(map(str, np.flatnonzero(np.bincount(each)))) for each in columns)

    def split(self, guess: Code) -> dict[Reply, int]:
        """How many of the remaining codes give each reply to `guess`."""
        return count_replies(replies(self.space, self.ids, guess))


@dataclass(frozen=True, eq=False)
class WidePosition(Position):
    """A position under rules that are not `is_usual`. It has no `space`, and `ids` is empty."""

    left: CodeSet

    def after(self, row: Row) -> "Position":
        left = self.left.giving(row.guess, row.reply)
        return replace(self, rows=(*self.rows, row), counts=(*self.counts, len(left)), left=left)

    @property
    def remaining(self) -> int:
        return len(self.left)

    @property
    def open(self) -> "Position":
        left, win = self.left, Reply(self.rules.length, 0)
        for row in self.rows:
            if self.rules.reply is Told.TOTAL and row.cows == self.rules.length:
                left = left.giving(row.guess, win, or_else=True) or left
        return replace(self, left=left)

    def codes(self, offset: int = 0, limit: int | None = None) -> list[Code]:
        ranks = range(self.remaining)[offset:][:limit]
        return code_set.codes_of(self.rules, self.left.at(np.arange(ranks.start, ranks.stop)))

    def certain(self) -> Certain:
        alphabet, in_some = self.rules.alphabet, set("".join(self.places()))
        in_all = (s for at, s in enumerate(alphabet) if s in in_some and self.left.all_have(at))
        return Certain("".join(in_all), "".join(s for s in alphabet if s not in in_some))

    def places(self) -> tuple[str, ...]:
        return tuple(
            "".join(self.rules.alphabet[at] for at in each) for each in self.left.by_place()
        )

    def split(self, guess: Code) -> dict[Reply, int]:
        return self.left.split(guess)


def contradicted(rows: Iterable[Row], code: Code) -> list[int]:
    """The rows, counting from 1, that rule `code` out."""
    return [number for number, row in enumerate(rows, 1) if score(code, row.guess) != row.reply]


def check_row(rules: Rules, row: Row) -> None:
    """Refuse a row that cannot occur. A guess may repeat a symbol even where a secret may not."""
    rules.check_symbols(row.guess)
    if rules.is_usual:
        can_be = sum(row.reply) <= rules.length and is_possible(
            space_of(rules), row.guess, row.reply
        )
    else:
        # Scoring every code for each row would be too slow, so only the plainly impossible replies
        # are refused here. `slips.repairs` finds the rest.
        unsaid = {Told.BOTH: 0, Told.BULLS: row.cows, Told.TOTAL: row.bulls}[rules.reply]
        is_lone_cow = rules.reply is Told.BOTH and row.reply == (rules.length - 1, 1)
        can_be = sum(row.reply) <= rules.length and not (is_lone_cow or unsaid)
    if not can_be and rules.reply is not Told.BOTH:
        raise refusals.ImpossibleCount(guess=row.guess, count=sum(row.reply))
    if not can_be:
        raise refusals.ImpossibleReply(guess=row.guess, bulls=row.bulls, cows=row.cows)
