"""Explains, step by step, why the rows leave only one code."""

from dataclasses import dataclass

from solver.engine.position import Position
from solver.engine.riddles import MOST_CLUES, Riddle
from solver.pages.address import Address


@dataclass(frozen=True)
class Explanation:
    riddle: Riddle
    # Each clue's row number on the page, which also counts the rows that are set aside.
    numbers: list[int]


def explain(address: Address, position: Position) -> Explanation | None:
    """None unless one code is left, and a short chain of steps leads to it."""
    if position.remaining != 1 or position.solved:
        return None
    indexes = address.in_play
    if len(indexes) > MOST_CLUES:
        counts = zip(
            indexes, (address.rules.total, *position.counts), position.counts, strict=False
        )
        indexes = [index for index, before, after in counts if after < before]
    if len(indexes) > MOST_CLUES:
        return None
    riddle = Riddle.of(address.rules, tuple(address.rows[index] for index in indexes))
    return Explanation(riddle, [index + 1 for index in indexes]) if riddle.is_explained else None
