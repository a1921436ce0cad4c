"""How an address names rules and rows, on every page of the site."""

import re
from collections.abc import Collection, Iterable, Mapping

from django.utils.translation import gettext_lazy as _

from solver.engine.refusals import Refusal
from solver.engine.rules import LENGTHS, SYMBOL_COUNTS, Row, Rules

NOT_IN_RANGE = _("“%(name)s” must be a number from %(least)s to %(most)s.")


class NotInRange(Refusal):
    """A parameter is not one of the numbers that it may be."""


def rules_in(params: Mapping[str, str], usual: Rules, *, colours_repeat: bool = False) -> Rules:
    """The rules that an address names. Whatever the address leaves out is taken from `usual`.

    With `colours_repeat`, a game of fewer than ten symbols allows repeats unless the address says
    otherwise.
    """
    symbols = number_in(params, "symbols", SYMBOL_COUNTS) or usual.symbols
    return Rules(
        symbols,
        number_in(params, "length", LENGTHS) or usual.length,
        flag_in(params, "repeats", usual.repeats or (colours_repeat and symbols < 10)),
        flag_in(params, "leading_zero", usual.leading_zero),
    )


def number_in(params: Mapping[str, str], name: str, allowed: range) -> int | None:
    if name not in params:
        return None
    if not re.fullmatch("[0-9]{1,9}", params[name]) or int(params[name]) not in allowed:
        raise NotInRange(name=name, least=allowed[0], most=allowed[-1])
    return int(params[name])


def flag_in(params: Mapping[str, str], name: str, usual: bool) -> bool:
    if params.get(name, "0") not in ("0", "1"):
        raise NotInRange(name=name, least=0, most=1)
    return params[name] == "1" if name in params else usual


def params_for(
    rules: Rules,
    rows: Iterable[Row] = (),
    aside: Collection[int] = (),
    doubted: Collection[int] = (),
    **more: object,
) -> dict[str, str]:
    """The query parameters for these rules and rows. Empty values are left out.

    A row is written as "1122.0.1". It starts with "x" if its index is in `aside`, and ends in ".q"
    if its index is in `doubted`.
    """
    written = (
        "x" * (index in aside) + ".".join(map(str, row)) + ".q" * (index in doubted)
        for index, row in enumerate(rows)
    )
    params = {
        "symbols": rules.symbols,
        "length": rules.length,
        "repeats": "1" if rules.repeats else "0",
        "leading_zero": "0" if rules.bars_zero else "",
        "rows": "_".join(written),
    }
    return {name: str(value) for name, value in (params | more).items() if value}
