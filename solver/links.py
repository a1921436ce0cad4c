"""Addresses of the solver, for other apps."""

from collections.abc import Iterable

from solver.appearance import SymbolStyle, usual_style
from solver.engine.rules import Row, Rules
from solver.pages.address import Address


def position_url(rules: Rules, rows: Iterable[Row], style: str) -> str:
    named = None if style == usual_style(rules) else SymbolStyle(style)
    return Address(rules, tuple(rows), style=named).url
