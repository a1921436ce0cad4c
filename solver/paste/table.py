"""Under a header, a spreadsheet's rows are read by column, whatever other columns it has."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from solver.paste.clues import in_letters, speaks_of_places
from solver.paste.notations import BULL, COW, LABELS, NOTATIONS
from solver.paste.refusals import UnreadableReply
from solver.paste.tokens import Token, texts
from solver.paste.vocabulary import (
    AND,
    FILLER,
    GUESS_WORDS,
    LEADS,
    NOTHING,
    NUMBERS,
    REPLY_WORDS,
    WIN,
    tokens_of,
)

SEPARATORS = "\t;|,"
LONGEST = 500  # Characters in a header.
_PLACINGS = {"P": "exact", "M": "misplaced"}  # Labels for a clue's "in place" and "elsewhere".


@dataclass(frozen=True)
class Header:
    labels: tuple[str, ...] = ()  # Its words for the two counts, in order, if they are known.
    separator: str = ""
    width: int = 0
    columns: tuple[int, ...] = ()  # The guess, then its reply or its two counts.
    is_wordy: bool = False  # It says more of its labels than was understood.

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
        words = texts(tokens_of(line))
        labels = tuple(word for word in words if word in LABELS)
        rest = [word for word in words if word not in GUESS_WORDS and word not in LEADS - {"right"}]
        if GUESS_WORDS.intersection(words) and in_letters(rest) in ("PM", "MP"):
            return cls(tuple(_PLACINGS[letter] for letter in in_letters(rest) or ""))
        # "Cows and bulls" is a title, which says nothing of the order of the columns.
        if not _are_a_pair(labels) or AND.intersection(words) or "&" in line:
            return None
        has_columns = len(re.findall(f"[{SEPARATORS}]| {{2}}", line)) >= 2
        if has_columns or GUESS_WORDS.intersection(words):
            is_counted = re.search(r"(?<![a-z0-9])(?<!peg )[0-9]", line) and len(words) < 7
            is_wordy = not FILLER.issuperset(
                words[words.index(labels[0]) + 1 : words.index(labels[1])]
            )
            is_a_row = is_counted or NUMBERS.keys() & set(words)
            return None if is_a_row else cls(labels, is_wordy=is_wordy or len(words) > 8)
        is_plural = not any(each.marks.intersection(labels) for each in NOTATIONS)
        return cls(labels) if is_plural and set(rest) <= FILLER | set(labels) else None

    @classmethod
    def unknown(cls, line: str, below: str, tokens: Sequence[Token]) -> "Header | None":
        """Words that are laid out as the line below is, or that may say what its numbers are."""
        words = texts(tokens)
        has_label = any(len(word) > 1 and word in LABELS for word in words)
        is_a_title = AND.intersection(words) or "&" in line
        if (has_label or speaks_of_places(words) or WIN.intersection(words)) and not is_a_title:
            return cls()
        for separator in [*SEPARATORS, "  "]:
            cells = [cell for cell in line.split(separator) if cell.strip()]
            are_words = sum(any(map(str.isalpha, cell)) for cell in cells) >= 2
            if are_words and separator in below and (len(cells) > 2 or separator != ","):
                return cls()
        return None

    @classmethod
    def _of_cells(cls, cells: list[list[str]], separator: str) -> "Header | None":
        if any(word.isdigit() and len(cell) == 1 for cell in cells for word in cell):
            return None
        counts = [(index, label) for index, cell in enumerate(cells) if (label := _label_of(cell))]
        others = [(i, cell) for i, cell in enumerate(cells) if i not in dict(counts)]
        guesses = [
            i for i, cell in others if GUESS_WORDS & set(cell) and set(cell) <= FILLER | LEADS
        ]
        if len(guesses) > 1:  # Such as "Try" for the turn, beside "Code".
            guesses = [i for i in guesses if cells[i] in (["guess"], ["code"])]
        labels = tuple(label for _, label in counts)
        is_wordy = any(len(cells[i]) > 3 and label not in _PLACINGS.values() for i, label in counts)
        if len(guesses) != 1:
            return (
                cls(labels, is_wordy=is_wordy) if _are_a_pair(labels) and len(cells) > 2 else None
            )
        if _are_a_pair(labels):
            return cls(labels, separator, len(cells), (*guesses, *dict(counts)), is_wordy)
        replies = [i for i, cell in others if i not in guesses and REPLY_WORDS & set(cell)]
        if len(replies) == 1 and not counts:
            return cls((), separator, len(cells), (*guesses, *replies))
        is_all_words = all(word.isalpha() for cell in cells for word in cell)
        return cls() if is_all_words and sum(map(bool, cells)) > 2 else None

    def pick(self, line: str) -> str | None:
        """The guess and its reply alone; None if the line is not laid out in these columns."""
        cells = _cells(line, self.separator) if self.separator else []
        if not cells or len(cells) <= max(self.columns) or any(cells[self.width :]):
            return None
        guess, *reply = (cells[column] for column in self.columns)
        if re.fullmatch(r"[0-9]{1,3}[,. '’][0-9]{3}([.,]0{1,2})?|[0-9]{1,9}[.,]0{1,2}", guess):
            guess = re.sub(r"[.,]0{1,2}$|\D", "", guess)  # It was formatted as a number.
        if not guess:
            return None
        if not all(reply):
            return guess  # An empty cell is not a 0.
        if self.labels:
            reply = [f"{_count(n)} {label}" for n, label in zip(reply, self.labels, strict=True)]
        return f"{guess}: {' '.join(reply)}"


def _label_of(cell: list[str]) -> str | None:
    """Its own explanation comes first, as in "Cows (right place)"."""
    labels = [word for word in cell if word in LABELS]
    for words in (cell, [word for word in cell if word not in LABELS]):
        if label := _PLACINGS.get((in_letters(words) or "").removeprefix("R")):
            return label
    is_counted = any(word.isdigit() or word in NUMBERS for word in cell)
    return labels[0] if len(labels) == 1 and not is_counted else None


def _are_a_pair(labels: Sequence[str]) -> bool:
    """Whether some notation has one for bulls and the other for cows."""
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
