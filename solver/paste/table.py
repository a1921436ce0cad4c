"""Reads a spreadsheet's header, and uses it to pick each row's guess and reply from the columns."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from solver.paste.clues import in_letters
from solver.paste.notations import BULL, COW, LABELS, NOTATIONS
from solver.paste.refusals import UnreadableReply
from solver.paste.tokens import texts
from solver.paste.vocabulary import (
    AND,
    FILLER,
    GUESS_WORDS,
    LEADS,
    NOTHING,
    NUMBERS,
    REPLY_WORDS,
    tokens_of,
)

SEPARATORS = "\t;|,"
LONGEST = 500  # Characters in a header.
_PLACINGS = {"P": "exact", "M": "misplaced"}  # Labels for a clue's "in place" and "elsewhere".


@dataclass(frozen=True)
class Header:
    labels: tuple[str, ...] = ()  # The header's words for the two counts, in order, if known.
    separator: str = ""
    width: int = 0
    # The indexes of the guess's column, then of the reply's one or two columns.
    columns: tuple[int, ...] = ()
    # The header has extra words about its labels, which were not understood.
    is_wordy: bool = False

    @property
    def is_unknown(self) -> bool:
        return not self.labels and not self.columns

    @classmethod
    def read(cls, line: str) -> "Header | None":
        if len(line) > LONGEST:
            return None
        for separator in filter(line.__contains__, SEPARATORS):
            cells = [texts(tokens_of(cell)) for cell in _cells(line, separator)]
            if header := cls._of_cells(cells, separator):
                return header
        return cls._of_words(line, texts(tokens_of(line)))

    @classmethod
    def _of_cells(cls, cells: list[list[str]], separator: str) -> "Header | None":
        if any(len(cell) == 1 and cell[0].isdigit() for cell in cells):
            return None
        counts = {at: label for at, cell in enumerate(cells) if (label := _label_of(cell))}
        others = {at: cell for at, cell in enumerate(cells) if at not in counts}
        labels, guess = tuple(counts.values()), _guess_column(others)
        is_wordy = any(len(cells[at]) > 3 and counts[at] not in _PLACINGS.values() for at in counts)
        if guess is None:
            return (
                cls(labels, is_wordy=is_wordy) if _are_a_pair(labels) and len(cells) > 2 else None
            )
        if _are_a_pair(labels):
            return cls(labels, separator, len(cells), (guess, *counts), is_wordy)
        replies = [at for at, cell in others.items() if at != guess and REPLY_WORDS & set(cell)]
        words = [word for cell in cells for word in cell]
        labels = tuple(word for word in words if word in LABELS)
        if len(replies) == 1 and (_are_a_pair(labels) or not counts):  # "Result (cows, bulls)"
            order = labels if _are_a_pair(labels) else ()
            return cls(order, separator, len(cells), (guess, *replies))
        is_all_words = all(map(str.isalpha, words)) and sum(map(bool, cells)) > 2
        return cls(is_wordy=len(labels) > 2) if is_all_words else None

    @classmethod
    def _of_words(cls, line: str, words: list[str]) -> "Header | None":
        """Reads a header without splitting it into cells, so it gives only the counts' order."""
        names_the_guess = not GUESS_WORDS.isdisjoint(words)
        rest = [word for word in words if word not in GUESS_WORDS and word not in LEADS - {"right"}]
        if names_the_guess and (places := in_letters(rest)) in ("PM", "MP"):
            return cls(tuple(_PLACINGS[letter] for letter in places))
        labels = tuple(word for word in words if word in LABELS)
        if not _are_a_pair(labels) or is_a_title(line, words):
            return None
        has_columns = len(re.findall(f"[{SEPARATORS}]| {{2}}", line)) >= 2
        if not (has_columns or names_the_guess):
            # "Bulls cows" is a header, but "bull cow" is a reply.
            are_plural = all(each.marks.isdisjoint(labels) for each in NOTATIONS)
            return cls(labels) if are_plural and set(rest) <= FILLER | set(labels) else None
        has_a_count = re.search(r"(?<![a-z0-9])(?<!peg )[0-9]", line) and len(words) < 7
        if has_a_count or NUMBERS.keys() & set(words):
            return None
        between = words[words.index(labels[0]) + 1 : words.index(labels[1])]
        return cls(labels, is_wordy=len(words) > 8 or not FILLER.issuperset(between))

    def pick(self, line: str) -> str | None:
        """A line's guess and reply, without its other cells. None if it lacks these columns."""
        is_ruled = not line.strip("-|+=:; ,\t")
        cells = _cells(line, self.separator) if self.separator and not is_ruled else []
        if not cells or len(cells) <= max(self.columns) or any(cells[self.width :]):
            return None
        guess, *reply = (cells[column] for column in self.columns)
        if re.fullmatch(r"[0-9]{1,3}[,. '’][0-9]{3}([.,]0{1,2})?|[0-9]{1,9}[.,]0{1,2}", guess):
            # The spreadsheet formatted the guess as a number, such as "1,234" or "1234.0".
            guess = re.sub(r"[.,]0{1,2}$|\D", "", guess)
        if not guess:
            return None
        if not all(reply):
            return guess  # An empty cell is not a 0.
        if len(reply) == len(self.labels):
            reply = [f"{_count(n)} {label}" for n, label in zip(reply, self.labels, strict=True)]
        return f"{guess}: {' '.join(reply)}"


def is_a_title(line: str, words: Sequence[str]) -> bool:
    """Whether a line is a title such as "Cows and bulls", which says nothing of column order."""
    return "&" in line or not AND.isdisjoint(words)


def _guess_column(cells: dict[int, list[str]]) -> int | None:
    found = [
        at for at, cell in cells.items() if GUESS_WORDS & set(cell) and set(cell) <= FILLER | LEADS
    ]
    if len(found) > 1:  # Such as "Try" for the turn, beside "Code".
        found = [at for at in found if cells[at] in (["guess"], ["code"])]
    return found[0] if len(found) == 1 else None


def _label_of(cell: list[str]) -> str | None:
    """The label of a count's column, or None if the cell heads some other column.

    An explanation in the cell overrides the label: "Cows (right place)" counts bulls.
    """
    labels = [word for word in cell if word in LABELS]
    for words in (cell, [word for word in cell if word not in LABELS]):
        if label := _PLACINGS.get((in_letters(words) or "").removeprefix("R")):
            return label
    is_counted = any(word.isdigit() or word in NUMBERS for word in cell)
    return labels[0] if len(labels) == 1 and not is_counted else None


def _are_a_pair(labels: Sequence[str]) -> bool:
    """Whether there are two labels, and some notation uses one for bulls and the other for cows."""
    meant = [{each.kinds.get(label) for label in labels} for each in NOTATIONS]
    return len(labels) == 2 and {BULL, COW} in meant


def _count(cell: str) -> int:
    """A whole number, however a spreadsheet formats it."""
    cell = "0" if cell in ("-", *NOTHING) else NUMBERS.get(cell, cell)
    try:
        count = float(cell.strip("='\"").replace(",", "."))
    except ValueError:
        raise UnreadableReply from None
    if not count.is_integer() or not 0 <= count <= 9:
        raise UnreadableReply
    return int(count)


def _cells(line: str, separator: str) -> Sequence[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []
    return [cell.strip() for cell in cells]
