"""A book is a stored strategy for a whole game, found by the search.

A game can follow the book even if its symbols are renamed or its places reordered.
"""

import json
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from pathlib import Path

from solver.engine.disguise import Disguise
from solver.engine.optimal import ANY_NUMBER, Search
from solver.engine.position import Position
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Code, Row, Rules

FOLDER = Path(__file__).with_name("books")
# The least possible totals, from Koyama and Lai for the classic game and from Tanaka for Bulls and
# Cows.
PUBLISHED_OPTIMA = {CLASSIC: 5625, BULLS_AND_COWS: 26274}


@dataclass(frozen=True)
class Book:
    rules: Rules
    # A key lists the replies so far: "01 20" is one cow, then two bulls. Its value is the next
    # guess, and the total of guesses that all remaining secrets take. Positions of one or two codes
    # need no entry.
    entries: dict[str, tuple[Code, int]]
    is_exhaustive: bool = False  # Its search tried every guess that might have done better.

    @property
    def total(self) -> int:
        return self.entries[""][1]

    @property
    def is_optimal(self) -> bool:
        return self.is_exhaustive or self.total == PUBLISHED_OPTIMA.get(self.rules)

    @classmethod
    def from_search(cls, search: Search) -> "Book":
        """Kept for compatibility with version 1.0."""
        is_exhaustive = search.is_exhaustive and search.turns == ANY_NUMBER
        return cls(search.start.rules, entries_of(search), is_exhaustive)

    def as_text(self) -> str:
        marked = {"": (*self.entries[""], "exhaustive")} if self.is_exhaustive else {}
        entries = (self.entries | marked).items()
        lines = (f"{json.dumps(path)}: {json.dumps(entry)}" for path, entry in entries)
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def follow(self, rows: tuple[Row, ...]) -> tuple[Code, int] | None:
        """The next guess and its total, if the rows follow the book in some disguise."""
        line = [self.entries.get(_path(rows[:turn])) for turn in range(len(rows) + 1)]
        *played, entry = line
        if entry is None or None in played:
            return None
        ours = "".join(row.guess for row in rows)
        for order in permutations(range(self.rules.length)):
            theirs = "".join(step[0][place] for step in played if step for place in order)
            pairs = set(zip(theirs, ours, strict=True))
            if len(pairs) == len(set(theirs)) == len(set(ours)):
                unplayed = ([s for s in self.rules.alphabet if s not in t] for t in (theirs, ours))
                names = dict(pairs) | dict(zip(*unplayed, strict=True))
                return Disguise(order, names).on(entry[0]), entry[1]
        return None


def entries_of(search: Search) -> dict[str, tuple[Code, int]]:
    """The book entries for a finished search's start, and for each position its play reaches."""
    entries = {}

    def write(position: Position) -> None:
        found = search.run(position)
        assert found is not None
        entries[_path(position.rows)] = found
        for reply, size in position.split(found[0]).items():
            if size > 2:
                write(position.after(Row(found[0], *reply)))

    write(search.start)
    return entries


def _path(rows: tuple[Row, ...]) -> str:
    return " ".join(f"{row.bulls}{row.cows}" for row in rows)


def file_for(rules: Rules) -> Path:
    kind = ("repeats" if rules.repeats else "different") + "-no-leading-zero" * rules.bars_zero
    return FOLDER / f"{rules.length}-of-{rules.symbols}-{kind}.json"


@cache
def book_for(rules: Rules) -> Book | None:
    # Following a book renames symbols, which is not safe when 0 may not come first.
    if rules.bars_zero or not rules.is_usual or not file_for(rules).exists():
        return None
    entries = json.loads(file_for(rules).read_text())
    pairs = {path: (guess, total) for path, (guess, total, *_) in entries.items()}
    return Book(rules, pairs, "exhaustive" in entries[""])


def book_guess(position: Position) -> Code | None:
    book = book_for(position.rules)
    entry = book.follow(position.rows) if book else None
    return entry[0] if entry else None
