"""Proves the totals that `totals.py` reads."""

import json
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from solver.engine.optimal import NEVER, Search
from solver.engine.position import Position
from solver.engine.rules import Row, Rules
from solver.engine.totals import MOST_ROWS, QUICK, Proven, key_of, rows_of

# Indexed by a position's number of rows. A position with at most this many codes is not stored, and
# is searched when someone asks for it.
LEFT_TO_SEARCH = (0, QUICK, QUICK, 250)


def keys_to_prove(rules: Rules, strict: bool, most_rows: int = MOST_ROWS) -> list[str]:
    """The `key_of` each position that is large enough to store, fewest rows first."""
    keys, latest = [""], [""]
    for largest in LEFT_TO_SEARCH[1 : most_rows + 1]:
        later = (rows for key in latest for rows in _after(rules, key, strict, largest))
        latest = sorted({key_of(rules, rows)[0] for rows in later})
        keys += latest
    return keys


def _after(rules: Rules, key: str, strict: bool, largest: int) -> Iterator[list[Row]]:
    position = Position.of(rules, rows_of(key))
    if position.remaining > largest:
        for guess in Search(position, NEVER, strict=strict).openings():
            for reply, size in position.split(guess).items():
                if largest < size < position.remaining and reply.bulls < rules.length:
                    yield [*position.rows, Row(guess, *reply)]


def prove(rules: Rules, key: str, strict: bool) -> Proven:
    position = Position.of(rules, rows_of(key))
    search = Search(position, NEVER, strict=strict)
    found = search.run()
    assert found is not None
    turns = 0 if strict else next(n for n in count(1) if search.can_force(position, n))
    return Proven(*found, turns)


def as_text(
    rules: Rules, strict: bool, keys: Iterable[str], threads: int, progress: Callable[[], object]
) -> str:
    def line(key: str) -> str:
        entry = json.dumps(prove(rules, key, strict), separators=(",", ":"))
        progress()
        return f'"{key}":{entry}'

    with ThreadPoolExecutor(threads) as pool:
        return "{\n" + ",\n".join(pool.map(line, keys)) + "\n}\n"
