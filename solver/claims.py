"""The sentences that state a riddle's marks.

Each is whole, so that a language can inflect it. "So 3 is first." is not built from "So" and a
clause, which would leave Korean without its sentence endings.
"""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple, TypeAlias

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy
from django_stubs_ext import StrOrPromise

from solver.engine.deduction import Mark


class Form(Enum):
    IN = auto()
    OUT = auto()
    AT = auto()
    NOT_AT = auto()
    # The last two follow from counting a symbol's copies.
    ONLY_AT = auto()
    NO_OTHER = auto()


class Claim(NamedTuple):
    """The marks that one sentence states."""

    form: Form
    symbols: list[str]
    places: list[int]


Sentences: TypeAlias = Mapping[Form, StrOrPromise]

STATED: Sentences = {
    Form.IN: ngettext_lazy("%(symbols)s is in the code.", "%(symbols)s are in the code.", "n"),
    Form.OUT: ngettext_lazy(
        "%(symbols)s is not in the code.", "%(symbols)s are not in the code.", "n"
    ),
    Form.AT: _("%(symbols)s is %(places)s."),
    Form.NOT_AT: _("%(symbols)s is not %(places)s."),
    Form.ONLY_AT: _("%(symbols)s is %(places)s, having no other place left."),
    Form.NO_OTHER: _("There is no other %(symbols)s."),
}
CONCLUDED: Sentences = {
    Form.IN: ngettext_lazy(
        "So %(symbols)s is in the code.", "So %(symbols)s are in the code.", "n"
    ),
    Form.OUT: ngettext_lazy(
        "So %(symbols)s is not in the code.", "So %(symbols)s are not in the code.", "n"
    ),
    Form.AT: _("So %(symbols)s is %(places)s."),
    Form.NOT_AT: _("So %(symbols)s is not %(places)s."),
    Form.ONLY_AT: _("So %(symbols)s is %(places)s, having no other place left."),
    Form.NO_OTHER: _("So there is no other %(symbols)s."),
}
KNOWN: Sentences = {
    Form.IN: ngettext_lazy(
        "We know that %(symbols)s is in the code.", "We know that %(symbols)s are in the code.", "n"
    ),
    Form.OUT: ngettext_lazy(
        "We know that %(symbols)s is not in the code.",
        "We know that %(symbols)s are not in the code.",
        "n",
    ),
    Form.AT: _("We know that %(symbols)s is %(places)s."),
    Form.NOT_AT: _("We know that %(symbols)s is not %(places)s."),
}
# These two tables are only ever used for a single mark.
SUPPOSED: Sentences = {
    Form.IN: _("Suppose that %(symbols)s is in the code."),
    Form.OUT: _("Suppose that %(symbols)s is not in the code."),
    Form.AT: _("Suppose that %(symbols)s is %(places)s."),
    Form.NOT_AT: _("Suppose that %(symbols)s is not %(places)s."),
}
WRONGLY_MARKED: Sentences = {
    Form.IN: _("You have marked that %(symbols)s is in the code. That mark is wrong."),
    Form.OUT: _("You have marked that %(symbols)s is not in the code. That mark is wrong."),
    Form.AT: _("You have marked that %(symbols)s is %(places)s. That mark is wrong."),
    Form.NOT_AT: _("You have marked that %(symbols)s is not %(places)s. That mark is wrong."),
}


def claims_in(marks: Iterable[Mark], by_count: bool = False) -> Iterator[Claim]:
    at, not_at = (Form.ONLY_AT, Form.NO_OTHER) if by_count else (Form.AT, Form.NOT_AT)
    for (is_cell, is_in), group in groupby(marks, lambda mark: (bool(mark.place), mark.is_in)):
        if is_cell:
            for symbol, cells in groupby(group, lambda mark: mark.symbol):
                places = [cell.place for cell in cells if cell.place]
                yield Claim(at if is_in else not_at, [symbol], places)
        else:
            yield Claim(Form.IN if is_in else Form.OUT, [mark.symbol for mark in group], [])
