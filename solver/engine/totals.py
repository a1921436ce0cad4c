"""The proven totals of a game's largest positions, which would take seconds to search.

Renaming the symbols, reordering the places and reordering the rows change no total. So a position
is stored once for all its disguises, under the one whose rows come first in alphabetical order.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from solver.engine.book import file_for as book_file_for
from solver.engine.disguise import Disguise
from solver.engine.position import Position
from solver.engine.rules import Code, Row, Rules

FOLDER = Path(__file__).with_name("proven")
MOST_ROWS = 3
QUICK = 60  # So few codes are searched as quickly as they are looked up.


class Proven(NamedTuple):
    guess: Code  # One of the best.
    total: int
    turns: int  # The fewest that can force a win. 0 in strict play, where nobody asks.


def file_for(rules: Rules, strict: bool = False) -> Path:
    return FOLDER / f"{book_file_for(rules).stem}{'-strict' * strict}.json"


@cache
def totals_for(rules: Rules, strict: bool = False) -> dict[str, Proven]:
    """By `key_of` their rows. Empty for a game that has no file."""
    file = file_for(rules, strict)
    entries = json.loads(file.read_text()) if rules.is_usual and file.exists() else {}
    return {key: Proven(*entry) for key, entry in entries.items()}


def look_up(position: Position, strict: bool = False) -> Proven | None:
    totals, rows = totals_for(position.rules, strict), telling_rows(position)
    if not totals or len(rows) > MOST_ROWS:
        return None
    key, disguise = key_of(position.rules, rows)
    found = totals.get(key)
    return found and found._replace(guess=disguise.off(found.guess))


def telling_rows(position: Position) -> list[Row]:
    """Without those that ruled nothing out."""
    before = (position.rules.total, *position.counts)
    counts = zip(position.rows, before, position.counts, strict=False)
    return [row for row, earlier, later in counts if later < earlier]


def key_of(rules: Rules, rows: Sequence[Row]) -> tuple[str, Disguise]:
    """Such as "0123.01 0145.10", and the disguise that turns the rows into those."""
    return min(_disguises(rules, rows), key=lambda pair: pair[0])


def _disguises(rules: Rules, rows: Sequence[Row]) -> Iterator[tuple[str, Disguise]]:
    for ordered in permutations(rows):
        for order in permutations(range(rules.length)):
            symbols = [row.guess[place] for row in ordered for place in order]
            names = dict(
                zip(dict.fromkeys([*symbols, *rules.alphabet]), rules.alphabet, strict=True)
            )
            disguise = Disguise(order, names)
            yield " ".join(f"{disguise.on(r.guess)}.{r.bulls}{r.cows}" for r in ordered), disguise


def rows_of(key: str) -> list[Row]:
    return [Row(each[:-3], int(each[-2]), int(each[-1])) for each in key.split()]
