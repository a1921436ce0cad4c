"""Draws played rows, with a cache: a board is redrawn at every move, mostly with the same rows."""

from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from solver.engine.rules import Row

register = template.Library()


@register.simple_tag
def played_rows(rows: Iterable[Row], in_colour: bool = False) -> SafeString:
    language = get_language()
    return mark_safe("".join(_draw(row, in_colour, language) for row in rows))


@lru_cache(maxsize=8192)
def _draw(row: Row, in_colour: bool, _language: str) -> SafeString:
    return render_to_string(
        "board/row.html", {"row": row, "guess": row.guess, "in_colour": in_colour}
    )
