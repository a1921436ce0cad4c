"""Draws codes and icons, for the solver and for every board."""

from dataclasses import dataclass

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from solver.engine.rules import KEY_ORDER, Code, Rules
from solver.look import Look, Style

register = template.Library()


def _look(look: Look | bool) -> Look:
    """Boards say only whether they are in colour."""
    return look if isinstance(look, Look) else Look(Style.COLOURS if look else Style.DIGITS)


@register.filter
def pegs(code: Code, look: Look | bool = False) -> SafeString:
    look = _look(look)
    return format_html(
        '<span class="code" role="img" aria-label="{}" data-code="{}">{}</span>',
        ", ".join(look.name(symbol) for symbol in code),
        code,
        format_html_join(
            "",
            '<span class="peg" data-colour="{}">{}</span>',
            ((look.colour(symbol) or "", look.spell(symbol)) for symbol in code),
        ),
    )


@register.filter
def spelt(code: Code, look: Look) -> str:
    return look.spell(code)


@dataclass(frozen=True)
class Key:
    symbol: str
    text: str
    colour: str
    name: str


@register.filter
def keys(rules: Rules, look: Look | bool = False) -> list[Key]:
    """The symbols in keyboard order, which has 0 last."""
    look = _look(look)
    return [
        Key(symbol, look.spell(symbol), look.colour(symbol) or "", look.name(symbol))
        for symbol in KEY_ORDER[: rules.symbols]
    ]


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)
