"""The solver's whole position, as it is written in the page's address.

/solver/?symbols=6&length=4&repeats=1&rows=1122.0.0_3345.1.1
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from solver.engine.rules import CLASSIC, Row, Rules
from solver.errors import BadInput
from solver.look import Look, usual_style
from solver.query import Query, number_in, read_rows, read_rules

CODES_PER_PAGE = 48
FLAGS = {"1": True, "0": False}


@dataclass(frozen=True)
class Address:
    rules: Rules
    rows: tuple[Row, ...] = ()
    page: int = 1

    @classmethod
    def read(cls, params: Mapping[str, str]) -> Self:
        rules = rules_in(params)
        page = number_in(params.get("page", "1"))
        if not isinstance(page, int) or page < 1:
            raise BadInput("bad_field", _("“page” must be a number, from 1 up."))
        written = params["rows"].split("_") if params.get("rows") else []
        return cls(rules, read_rows(rules, [_row_fields(text) for text in written]), page)

    @property
    def params(self) -> dict[str, str]:
        """Everything but the page of codes, which starts again whenever something changes."""
        params = {
            "symbols": str(self.rules.symbols),
            "length": str(self.rules.length),
            "repeats": str(int(self.rules.repeats)),
            "rows": "_".join(".".join(map(str, row)) for row in self.rows),
        }
        return {name: value for name, value in params.items() if value}

    @property
    def url(self) -> str:
        page = {"page": self.page} if self.page > 1 else {}
        return f"{reverse('solver')}?{urlencode({**self.params, **page})}"

    @property
    def look(self) -> Look:
        return Look(usual_style(self.rules))

    @property
    def query(self) -> Query:
        offset = (self.page - 1) * CODES_PER_PAGE
        return Query(self.rules, self.rows, offset=offset, limit=CODES_PER_PAGE)

    def with_row(self, index: int, row: Row) -> Self:
        """Replaces a row or, one past the end, adds it."""
        return replace(self, rows=(*self.rows[:index], row, *self.rows[index + 1 :]), page=1)

    def without_row(self, index: int) -> Self:
        return replace(self, rows=self.rows[:index] + self.rows[index + 1 :], page=1)

    @property
    def cleared(self) -> Self:
        return replace(self, rows=(), page=1)


def rules_in(params: Mapping[str, str]) -> Rules:
    repeats = params.get("repeats", "1")
    return read_rules(
        {
            "symbols": number_in(params.get("symbols", str(CLASSIC.symbols))),
            "length": number_in(params.get("length", str(CLASSIC.length))),
            "repeats": FLAGS.get(repeats, repeats),
        }
    )


def _row_fields(text: str) -> dict[str, object]:
    guess, *counts = text.split(".", 2)
    return {"guess": guess, **dict(zip(("bulls", "cows"), map(number_in, counts), strict=False))}
