"""Riddles, whose rows are given as clues: their text form, answer checking and hints."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from solver.engine.deduction import Mark, Step
from solver.engine.position import contradicted
from solver.engine.riddles import Riddle
from solver.engine.rules import Code, Reply, Row, score


def write_clues(rows: Iterable[Row]) -> str:
    """The clues as text, for the database and for a riddle's link: `682.1.0_614.0.1`."""
    return "_".join(".".join(map(str, row)) for row in rows)


def read_clues(text: str) -> tuple[Row, ...]:
    found = [re.fullmatch(r"([0-9]{1,6})\.([0-6])\.([0-6])", row) for row in text.split("_")]
    if not all(found):
        raise ValueError(text)
    return tuple(Row(row[1], int(row[2]), int(row[3])) for row in found if row)


class Broken(NamedTuple):
    """A clue that an answer breaks, and the reply it would have if that answer were right."""

    number: int
    would_be: Reply


class Answer(NamedTuple):
    code: Code
    breaks: Broken | None

    @classmethod
    def to(cls, riddle: Riddle, code: Code) -> Self:
        for number in contradicted(riddle.rows, code):
            return cls(code, Broken(number, score(code, riddle.rows[number - 1].guess)))
        return cls(code, None)


class Nudge(NamedTuple):
    """A riddle's hint: a wrong mark, or else the next step. It may have neither to give."""

    wrong: Mark | None = None
    step: Step | None = None
    is_complete: bool = False  # Every place is marked with its correct symbol.


def nudge(riddle: Riddle, notes: Mapping[str, str]) -> Nudge:
    marks = [_mark(key, value) for key, value in sorted(notes.items())]
    if wrong := [mark for mark in marks if not mark.holds_for(riddle.answer)]:
        return Nudge(wrong=wrong[0])
    if sum(bool(mark.place and mark.is_in) for mark in marks) == riddle.rules.length:
        return Nudge(is_complete=True)
    return Nudge(step=riddle.step_after(marks))


def _mark(key: str, value: str) -> Mark:
    symbol, _, place = key.partition("@")
    return Mark(symbol, int(place) if place else None, value == "in")
