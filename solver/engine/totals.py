"""The proven totals of a game's largest positions, which would take seconds to search.

Renaming the symbols, reordering the places and reordering the rows change no total. So all such
disguises of a position share one entry. The entry's key is the disguise whose rows come first in
alphabetical order.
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
QUICK = 60  # With at most this many codes, a search is as quick as a look-up.


class Proven(NamedTuple):
    guess: Code  # One of the best guesses.
    total: int
    # The fewest guesses that can force a win. It is 0 in strict play, which never needs it.
    turns: int


def file_for(rules: Rules, strict: bool = False) -> Path:
    return FOLDER / f"{book_file_for(rules).stem}{'-strict' * strict}.json"


@cache
def totals_for(rules: Rules, strict: bool = False) -> dict[str, Proven]:
    """The proven positions, keyed by `key_of` their rows. Empty for a game that has no file."""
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
    """The position's rows, without any row that ruled out no code."""
    before = (position.rules.total, *position.counts)
    counts = zip(position.rows, before, position.counts, strict=False)
    return [row for row, earlier, later in counts if later < earlier]


def key_of(rules: Rules, rows: Sequence[Row]) -> tuple[str, Disguise]:
    """The rows' key, such as "0123.01 0145.10", and the disguise that turns the rows into it."""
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
