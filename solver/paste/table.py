"""Under a header, a spreadsheet's rows are read by column, whatever other columns it has."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from solver.paste.clues import in_letters
from solver.paste.notations import LABELS, NOTATIONS
from solver.paste.refusals import UnreadableReply
from solver.paste.tokens import texts
from solver.paste.vocabulary import FILLER, GUESS_WORDS, NOTHING, NUMBERS, REPLY_WORDS, tokens_of

SEPARATORS = "\t;|,"
LONGEST = 500  # Characters in a header.


@dataclass(frozen=True)
class Header:
    labels: tuple[str, ...] = ()  # Its words for the two counts, in order, if they are known.
    separator: str = ""
    width: int = 0
    columns: tuple[int, ...] = ()  # The guess, then its reply or its two counts.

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
        # "Cows and bulls" is a title, which says nothing of the order of the columns.
        if not _are_a_pair(labels) or "and" in words or "&" in line:
            return None
        has_columns = len(re.findall(f"[{SEPARATORS}]| {{2}}", line)) >= 2
        if has_columns or GUESS_WORDS.intersection(words):
            is_counted = re.search(r"(?<![a-z0-9])(?<!peg )[0-9]", line) and len(words) < 7
            return None if is_counted or NUMBERS.keys() & set(words) else cls(labels)
        is_plural = all(len(label) > 1 and label.endswith("s") for label in labels)
        return cls(labels) if is_plural and set(words) <= FILLER | set(labels) else None

    @classmethod
    def _of_cells(cls, cells: list[list[str]], separator: str) -> "Header | None":
        if any(word.isdigit() and len(cell) == 1 for cell in cells for word in cell):
            return None
        counts = [(index, label) for index, cell in enumerate(cells) if (label := _label_of(cell))]
        others = [(i, cell) for i, cell in enumerate(cells) if i not in dict(counts)]
        guesses = [
            i for i, cell in others if GUESS_WORDS & set(cell) and set(cell) <= FILLER | {"my"}
        ]
        if len(guesses) > 1:  # Such as "Try" for the turn, beside "Code".
            guesses = [i for i in guesses if cells[i] in (["guess"], ["code"])]
        labels = tuple(label for _, label in counts)
        if len(guesses) != 1:
            return cls(labels) if _are_a_pair(labels) and len(cells) > 2 else None
        if _are_a_pair(labels):
            return cls(labels, separator, len(cells), (*guesses, *dict(counts)))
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
    labels = [word for word in cell if word in LABELS]
    said = (in_letters(cell) or "").removeprefix("R")
    if len(labels) == 1 and not any(word.isdigit() or word in NUMBERS for word in cell):
        return labels[0]
    return {"P": "exact", "M": "misplaced"}.get(said)


def _are_a_pair(labels: Sequence[str]) -> bool:
    """Whether some notation has one for bulls and the other for cows."""
    meant = [{each.meanings.get(label) for label in labels} for each in NOTATIONS]
    return len(labels) == 2 and {0, 1} in meant


def _count(cell: str) -> int:
    """A whole number, however a spreadsheet formats it."""
    cell = "0" if cell in ("-", *NOTHING) else str(NUMBERS.get(cell, cell))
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
