"""Draws codes, prices and icons, for the solver and for every board."""

from dataclasses import dataclass

from django import template
from django.template.defaultfilters import floatformat
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from solver.appearance import Appearance, SymbolStyle
from solver.engine.rules import KEY_ORDER, Code, Rules
from solver.short_replies import letter_for, word_for_nothing

register = template.Library()
register.simple_tag(letter_for, name="letter")
register.simple_tag(word_for_nothing)


def _appearance(appearance: Appearance | bool) -> Appearance:
    """The solver passes an `Appearance`. A board passes True for colours or False for digits."""
    return (
        appearance
        if isinstance(appearance, Appearance)
        else Appearance(SymbolStyle.COLOURS if appearance else SymbolStyle.DIGITS)
    )


@register.filter
def pegs(code: Code, appearance: Appearance | bool = False) -> SafeString:
    appearance = _appearance(appearance)
    return format_html(
        '<span class="code" role="img" aria-label="{}" data-code="{}">{}</span>',
        ", ".join(appearance.name(symbol) for symbol in code),
        code,
        format_html_join(
            "",
            '<span class="peg" data-colour="{}">{}</span>',
            ((appearance.colour(symbol) or "", appearance.spell(symbol)) for symbol in code),
        ),
    )


@register.filter
def spelt(code: Code, appearance: Appearance) -> str:
    return appearance.spell(code)


@register.filter
def price(guesses: float) -> str:
    """Formats a price to two decimal places, or up to four if it would otherwise round to zero."""
    return floatformat(guesses, next((n for n in (2, 3) if not 0 < guesses < 5 / 10 ** (n + 1)), 4))


@dataclass(frozen=True)
class Key:
    symbol: str
    text: str
    colour: str
    name: str


@register.filter
def keys(rules: Rules, appearance: Appearance | bool = False) -> list[Key]:
    """The symbols in keyboard order, which has 0 last."""
    appearance = _appearance(appearance)
    return [
        Key(
            symbol,
            appearance.spell(symbol),
            appearance.colour(symbol) or "",
            appearance.name(symbol),
        )
        for symbol in KEY_ORDER[: rules.symbols]
    ]


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.simple_tag
def picture(name: str) -> str:
    """The icon of a bull or a cow, or "" if the user's language writes a letter instead."""
    return "" if letter_for(name) else icon(name)
