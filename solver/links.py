"""Addresses of the solver, for other apps."""

from collections.abc import Iterable

from django.urls import reverse

from solver.appearance import SymbolStyle, usual_style
from solver.engine.rules import Row, Rules
from solver.params import params_for


def position_url(rules: Rules, rows: Iterable[Row], style: str, strategy: str = "") -> str:
    named = None if style == usual_style(rules) else SymbolStyle(style)
    return reverse("solver", query=params_for(rules, rows, style=named, strategy=strategy))
