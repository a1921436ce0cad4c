"""The solver's whole position, as it is written in the page's address.

    /solver/?symbols=6&length=4&repeats=1&rows=1122.0.0_x3345.1.1&strategy=entropy&c1=black

A row is written as guess.bulls.cows. A leading x sets the row aside, so that the solver ignores it.

A doubt is a pasted line that was not understood, and so may change a row. A row that ends in .q has
an open doubt, and `doubt=1` is a doubt about every row. The pasted words stay out of the address.

Apart from `symbols`, `length` and `repeats`, whatever has its usual value is left out.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from solver.answers.errors import BadInput, worded
from solver.answers.query import (
    Query,
    as_number_or_text,
    check_row_count,
    checked,
    read_row,
    read_rows,
    read_unchecked_rows,
)
from solver.answers.schema import Options
from solver.appearance import PALETTE, Appearance, Colour, SymbolStyle, usual_style
from solver.engine.rules import CLASSIC, KEY_ORDER, LENGTHS, Row, Rules, as_code
from solver.engine.slips import Reading
from solver.engine.strategies import Strategy
from solver.params import params_for, rules_in

CODES_PER_PAGE = 48


@dataclass(frozen=True)
class Address:
    rules: Rules
    rows: tuple[Row, ...] = ()
    aside: frozenset[int] = frozenset()  # The indexes of the rows that are set aside.
    strategy: Strategy = Strategy.MINIMAX
    style: SymbolStyle | None = None
    palette: tuple[Colour, ...] = PALETTE
    page: int = 1
    doubted: frozenset[int] = frozenset()  # The indexes of the rows that have an open doubt.
    doubts_all: bool = False

    @classmethod
    def read(cls, params: Mapping[str, str], usual: Rules = CLASSIC) -> Self:
        # The solver's numbers may be typed with spaces, or in full-width digits.
        typed = {name: as_code(params[name]) for name in ("symbols", "length") if name in params}
        with worded():
            rules = rules_in({**params, **typed}, usual)
        page = as_number_or_text(params.get("page", "1"))
        if not isinstance(page, int) or page < 1:
            raise BadInput("bad_field", _("“page” must be a number, from 1 up."))
        written = params["rows"].split("_") if params.get("rows") else []
        try:
            style = SymbolStyle(params["style"]) if params.get("style") else None
            palette = tuple(Colour(params.get(name, colour)) for name, colour in _USUAL.items())
        except ValueError:
            raise BadInput(
                "bad_field", _("The address names an unknown style or colour.")
            ) from None
        fields = [_row_fields(text.removeprefix("x").removesuffix(".q")) for text in written]
        rows = read_unchecked_rows(rules, fields)
        if any(max(row.reply) > LENGTHS[-1] for row in rows):
            # No page sends a count this large. `read_rows` refuses it, and names the row.
            read_rows(rules, fields)
        aside = frozenset(index for index, text in enumerate(written) if text.startswith("x"))
        options = checked(Options, {"strategy": params.get("strategy", Strategy.MINIMAX)})
        doubted = frozenset(index for index, text in enumerate(written) if text.endswith(".q"))
        doubts_all = bool(rows and params.get("doubt"))
        return cls(rules, rows, aside, options.strategy, style, palette, page, doubted, doubts_all)

    @property
    def params(self) -> dict[str, str]:
        """The query parameters without `page`, so that any change returns to the first page."""
        colours = {
            name: colour.value
            for (name, usual), colour in zip(_USUAL.items(), self.palette, strict=True)
            if colour is not usual
        }
        strategy = None if self.strategy is Strategy.MINIMAX else self.strategy
        more = {"strategy": strategy, "style": self.style, "doubt": int(self.doubts_all), **colours}
        return params_for(self.rules, self.rows, self.aside, self.doubted, **more)

    @property
    def url(self) -> str:
        return reverse("solver") + self.search

    @property
    def search(self) -> str:
        page = {"page": self.page} if self.page > 1 else {}
        return f"?{urlencode({**self.params, **page})}"

    @property
    def appearance(self) -> Appearance:
        return Appearance(self.style or usual_style(self.rules), self.palette)

    @property
    def in_play(self) -> list[int]:
        """The indexes of the rows that are not set aside."""
        return [index for index in range(len(self.rows)) if index not in self.aside]

    @property
    def has_doubts(self) -> bool:
        return self.doubts_all or not self.doubted <= self.aside

    @property
    def query(self) -> Query:
        rows = tuple(self.rows[index] for index in self.in_play)
        offset = (self.page - 1) * CODES_PER_PAGE
        # Skip validation, since a late page may need a larger offset than the API allows.
        options = Options.model_construct(
            strategy=self.strategy, offset=offset, limit=CODES_PER_PAGE
        )
        return Query(self.rules, rows, options)

    def with_rows(self, rows: tuple[Row, ...] = ()) -> Self:
        none = frozenset[int]()
        return replace(self, rows=rows, aside=none, doubted=none, doubts_all=False, page=1)

    def accepting(self, index: int | None = None) -> Self:
        """This address without the doubt on row `index`, or by default the doubt on every row."""
        if index is None:
            return replace(self, doubts_all=False)
        return replace(self, doubted=self.doubted - {index})

    def swapped(self) -> Self:
        """This address with bulls and cows swapped in every row but a winning one."""
        rows = (row if row.wins else Row(row.guess, row.cows, row.bulls) for row in self.rows)
        return replace(self, rows=tuple(rows), doubts_all=False, page=1)

    def with_entry(self, params: Mapping[str, str]) -> tuple[Self, Row]:
        """This address with the entry form's row in it, and that row.

        The row replaces the one numbered `edit`, if there is one. Otherwise it goes at the end.
        """
        if not params.get("bulls") or not params.get("cows"):
            raise BadInput("no_reply", _("Set both counts of the reply, even if they are 0."))
        counts = {name: as_number_or_text(params[name]) for name in ("bulls", "cows")}
        row = read_row(self.rules, {"guess": params["guess"], **counts})
        edited = self.index_of(params.get("edit", ""))
        index = len(self.rows) if edited is None else edited
        check_row_count(index + 1)
        return replace(self.with_row(index, row), aside=self.aside - {index}), row

    def index_of(self, number: str) -> int | None:
        """The index of the row with this number (counting from 1), or None if there is none."""
        found = as_number_or_text(number)
        return found - 1 if isinstance(found, int) and 1 <= found <= len(self.rows) else None

    def with_row(self, index: int, row: Row) -> Self:
        """Replaces the row at `index`, or adds a row if `index` is just past the end."""
        rows = (*self.rows[:index], row, *self.rows[index + 1 :])
        return replace(self.accepting(index), rows=rows, page=1)

    def read_as(self, reading: Reading) -> Self:
        reread = dict(zip(self.in_play, reading.rows, strict=True))
        rows = tuple(reread.get(index, row) for index, row in enumerate(self.rows))
        return replace(self, rules=reading.rules, rows=rows, page=1)


_USUAL = {f"c{symbol}": colour for symbol, colour in zip(KEY_ORDER, PALETTE, strict=True)}


def _row_fields(text: str) -> dict[str, object]:
    guess, *counts = text.split(".", 2)
    return {
        "guess": guess,
        **dict(zip(("bulls", "cows"), map(as_number_or_text, counts), strict=False)),
    }
