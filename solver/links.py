"""Addresses of the solver, for other apps."""

from collections.abc import Iterable

from solver.engine.rules import Row, Rules
from solver.look import Style, usual_style
from solver.pages.address import Address


def position_url(rules: Rules, rows: Iterable[Row], style: str) -> str:
    named = None if style == usual_style(rules) else Style(style)
    return Address(rules, tuple(rows), style=named).url
