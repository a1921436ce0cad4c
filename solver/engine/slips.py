"""When no code fits the rows, finds the mistakes that would explain why."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum

import numpy as np

from solver.engine.position import Position
from solver.engine.rules import ANY_SYMBOL_COUNT, SYMBOL_COUNTS, Reply, Row, Rules, Told
from solver.engine.space import count_replies, pack, replies, space_of
from solver.engine.wide.code_set import every_code


class Slip(IntEnum):
    """The kinds of mistake in a reply, the likeliest first."""

    SWAPPED = 0
    OFF_BY_ONE = 1
    WRONG_PEG = 2  # A black taken for a white, or a white for a black.
    OTHER = 3

    @classmethod
    def between(cls, given: Reply, true: Reply) -> "Slip":
        bulls, cows = true.bulls - given.bulls, true.cows - given.cows
        if true == (given.cows, given.bulls):
            return cls.SWAPPED
        if abs(bulls) + abs(cows) == 1:
            return cls.OFF_BY_ONE
        return cls.WRONG_PEG if bulls * cows == -1 else cls.OTHER


@dataclass(frozen=True)
class Repair:
    row: int  # Counting from 1.
    reply: Reply
    remaining: int
    slip: Slip


def repairs(rules: Rules, rows: Sequence[Row]) -> list[Repair]:
    """Every change to a single reply that lets a code fit.

    The changes come from the codes that fit all the rows but one.
    """
    splits = (_missing_one if rules.is_usual else _missing_one_widely)(rules, rows)
    found = [
        Repair(number, reply, size, Slip.between(row.reply, reply))
        for number, (row, split) in enumerate(zip(rows, splits, strict=True), 1)
        for reply, size in split.items()
    ]
    return sorted(found, key=lambda repair: (repair.slip, -repair.remaining, repair.row))


def _missing_one(rules: Rules, rows: Sequence[Row]) -> Iterator[dict[Reply, int]]:
    """For each row, the replies that its guess gets from the codes which miss only that row."""
    space = space_of(rules)
    codes, missed = space.ids, np.zeros(len(space.ids), np.int16)
    for number, row in enumerate(rows, 1):
        misses = replies(space, codes, row.guess) != pack(row.reply)
        keep = ~misses | (missed == 0)
        missed[misses] = number
        codes, missed = codes[keep], missed[keep]
    for number, row in enumerate(rows, 1):
        yield count_replies(replies(space, codes[missed == number], row.guess))


def _missing_one_widely(rules: Rules, rows: Sequence[Row]) -> Iterator[dict[Reply, int]]:
    earlier = every_code(rules)
    for index, row in enumerate(rows):
        left = earlier
        for later in rows[index + 1 :]:
            left = left and left.giving(later.guess, later.reply)
        split = Counter(left.giving(row.guess, row.reply, or_else=True).split(row.guess))
        if rules.reply is Told.TOTAL and split.pop(Reply(rules.length, 0), 0):
            split[Reply(0, rules.length)] += 1  # A row can hold only a total, not a win.
        yield split
        earlier = earlier.giving(row.guess, row.reply)


class Misreading(StrEnum):
    REPEATS = "repeats"
    ONE_MORE_SYMBOL = "one_more_symbol"
    LEADING_ZERO = "leading_zero"
    SWAPPED = "swapped"
    TOTAL = "total"


@dataclass(frozen=True)
class Reading:
    """Other rules, or another meaning of every reply, under which the rows do fit."""

    kind: Misreading
    rules: Rules
    rows: tuple[Row, ...]
    remaining: int


def readings(rules: Rules, rows: Sequence[Row]) -> list[Reading]:
    return [
        Reading(kind, other_rules, other_rows, remaining)
        for kind, other_rules, other_rows in _candidates(rules, tuple(rows))
        if other_rules.can_be_listed
        and all(min(row.reply) >= 0 and sum(row.reply) <= rules.length for row in other_rows)
        and (remaining := Position.of(other_rules, other_rows).remaining)
    ]


def _candidates(
    rules: Rules, rows: tuple[Row, ...]
) -> Iterator[tuple[Misreading, Rules, tuple[Row, ...]]]:
    def reread(reply: Callable[[Row], tuple[int, int]]) -> tuple[Row, ...]:
        return tuple(Row(row.guess, *reply(row)) for row in rows)

    if not rules.repeats:
        yield Misreading.REPEATS, replace(rules, repeats=True), rows
    counts = SYMBOL_COUNTS if rules.is_usual else ANY_SYMBOL_COUNT
    if rules.symbols + 1 in counts and not rules.words:
        yield Misreading.ONE_MORE_SYMBOL, replace(rules, symbols=rules.symbols + 1), rows
    if rules.bars_zero:
        yield Misreading.LEADING_ZERO, replace(rules, leading_zero=True), rows
    if rules.reply is not Told.BOTH:
        return
    yield Misreading.SWAPPED, rules, reread(lambda row: (row.cows, row.bulls))
    yield Misreading.TOTAL, rules, reread(lambda row: (row.bulls, row.cows - row.bulls))
