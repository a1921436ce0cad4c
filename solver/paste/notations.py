"""The ways in which people write a reply, gathered from the [notations] of every language."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any

from solver.paste.languages import TABLES, words_in

BULL, COW, ABSENT = range(3)


class Form(Enum):
    """How a notation's words are put together."""

    LABELS = "labels"  # A count beside each word, in either order; or a mark for each peg.
    # Like LABELS, but both words are needed: "2 correct" alone would mean something else.
    BOTH_LABELS = "both-labels"
    ABSENT = "absent"  # Like LABELS, but whatever is neither a bull nor absent is a cow.
    PAIR = "pair"  # Two bare numbers, bulls first.
    PAIR_COWS_FIRST = "pair-cows-first"
    PAIR_TOTAL_FIRST = "pair-total-first"  # How many are right, then how many of those in place.
    SIGNS = "signs"  # Plus for bulls and minus for cows. A minus may also be just a dash.
    PLACES = "places"  # A mark for each place. Only their counts are used.
    CLUE = "clue"  # A sentence, as in a lock riddle.


@dataclass(frozen=True)
class Notation:
    name: str
    example: str  # How the notation writes one bull and two cows.
    form: Form
    is_rare: bool  # A rare notation gives way to any other that fits the whole text.
    words: tuple[list[str], ...]  # For bulls, cows and absent symbols.
    marks: frozenset[str]  # The words that may stand alone for one peg.

    @cached_property
    def kinds(self) -> dict[str, int]:
        """Whether each word counts a BULL, a COW or a symbol that is ABSENT."""
        return {word: kind for kind, words in enumerate(self.words) for word in words}

    @cached_property
    def labels(self) -> frozenset[str]:
        return frozenset(self.words[BULL] + self.words[COW])


def _gathered(name: str, rows: list[dict[str, Any]]) -> Notation:
    def words(*keys: str) -> list[str]:
        return words_in(" ".join(row.get(key, "") for key in keys for row in rows))

    first = next((row for row in rows if "example" in row), None)
    if first is None:
        raise ValueError(f"The notation {name} needs an `example` in solver/paste/languages/.")
    form, is_rare = Form(first.get("form", "labels")), first.get("rare", False)
    kinds = words("bull", "bulls"), words("cow", "cows"), words("none", "absent")
    marks = frozenset(words("bull", "cow", "none"))
    return Notation(name, first["example"], form, is_rare, kinds, marks)


_ROWS = defaultdict(list)
for _table in TABLES.values():
    for _name, _row in _table.get("notations", {}).items():
        _ROWS[_name].append(_row)

BY_NAME = {name: _gathered(name, rows) for name, rows in _ROWS.items()}
NOTATIONS = tuple(BY_NAME.values())
# A label is a word or mark that stands for bulls or cows, such as "bulls", "white" or "b".
LABELS = {word for each in NOTATIONS if each.form is Form.LABELS for word in each.labels}
