"""What some rows leave possible."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solver.engine import refusals
from solver.engine.kernels.codes import WIDTH, Space
from solver.engine.kernels.jit import Ids
from solver.engine.rules import Code, Reply, Row, Rules, score
from solver.engine.space import codes_of, count_replies, is_possible, pack, replies, space_of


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
        position = cls(rules, (), (), space_of(rules).ids)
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


def contradicted(rows: Iterable[Row], code: Code) -> list[int]:
    """The rows, counting from 1, that rule `code` out."""
    return [number for number, row in enumerate(rows, 1) if score(code, row.guess) != row.reply]


def check_row(rules: Rules, row: Row) -> None:
    """Refuse a row that no game has. A guess may repeat a symbol even where a secret may not."""
    rules.check_symbols(row.guess)
    if sum(row.reply) > rules.length or not is_possible(space_of(rules), row.guess, row.reply):
        raise refusals.ImpossibleReply(guess=row.guess, bulls=row.bulls, cows=row.cows)
