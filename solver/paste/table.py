"""Under a header, a spreadsheet's rows are read by column, whatever other columns it has."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from solver.paste.refusals import UnreadableReply
from solver.paste.words import FILLER, GUESS_WORDS, LABELS, NOTHING, NUMBERS, is_number, tokens_of

SEPARATORS = "\t;|,"


@dataclass(frozen=True)
class Header:
    labels: tuple[str, ...]  # Its words for the two counts, in order.
    separator: str = ""
    width: int = 0
    columns: tuple[int, ...] = ()  # The guess, then the two counts.

    @classmethod
    def read(cls, line: str) -> "Header | None":
        tokens = tokens_of(line)
        labels = tuple(token for token in tokens if token in LABELS)
        if len(labels) != 2 or LABELS[labels[0]] is LABELS[labels[1]]:
            return None
        for separator in SEPARATORS:
            cells = [set(tokens_of(cell)) for cell in _cells(line, separator)]
            wanted = [GUESS_WORDS, *({label} for label in labels)]
            columns = [[i for i, cell in enumerate(cells) if cell & names] for names in wanted]
            if all(len(found) == 1 for found in columns) and len({c[0] for c in columns}) == 3:
                return cls(labels, separator, len(cells), tuple(found[0] for found in columns))
        # "Cows and bulls" is a title, which says nothing of the order of the columns.
        is_title = "and" in tokens or "&" in line or any(map(is_number, tokens))
        has_others = any(token not in LABELS and token not in FILLER for token in tokens)
        is_table = len(re.findall(f"[{SEPARATORS}]| {{2}}", line)) >= 2 or GUESS_WORDS & {*tokens}
        return None if is_title or (has_others and not is_table) else cls(labels)

    def pick(self, line: str) -> str:
        """The guess and its counts alone, or the line as it is if it has other columns."""
        cells = _cells(line, self.separator) if self.separator else []
        if not cells or len(cells) <= max(self.columns) or any(cells[self.width :]):
            return line
        guess, *counts = (cells[column] for column in self.columns)
        if re.fullmatch(r"[0-9]{1,3}[,. '’][0-9]{3}([.,]0{1,2})?|[0-9]+[.,]0{1,2}", guess):
            guess = re.sub(r"[.,]0{1,2}$|\D", "", guess)  # It was formatted as a number.
        if not guess:
            return line
        if not all(counts):
            return guess  # An empty cell is not a 0.
        labelled = (f"{_count(n)} {label}" for n, label in zip(counts, self.labels, strict=True))
        return " ".join([guess, *labelled])


def _count(cell: str) -> int:
    """A whole number, however a spreadsheet formats it."""
    cell = "0" if cell in ("-", *NOTHING) else NUMBERS.get(cell, cell)
    try:
        count = float(cell.strip("='\"").replace(",", "."))
    except ValueError:
        raise UnreadableReply from None
    if not count.is_integer() or count < 0:
        raise UnreadableReply
    return int(count)


def _cells(line: str, separator: str) -> Sequence[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []
    return [cell.strip() for cell in cells]
