"""The presets, and the name and label of any setup. No other module knows which presets exist."""

from dataclasses import replace
from random import SystemRandom
from typing import TYPE_CHECKING, NamedTuple

from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _

from games.logic.setup import Setup, Style
from solver.engine.rules import CLASSIC, Code, Rules
from solver.params import params_for

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise


class Preset(NamedTuple):
    name: str
    label: "StrPromise"
    setup: Setup


def digits(length: int, symbols: int = 10) -> Setup:
    return Setup(Rules(symbols, length, repeats=False))


TABS = (
    Preset("3", _("3 digits"), digits(3)),
    Preset("4", _("4 digits"), digits(4)),
    Preset("5", _("5 digits"), digits(5)),
    Preset("colours", _("Colours"), Setup(CLASSIC, Style.COLOURS)),
)
MORE = (
    Preset("2", _("2 digits"), digits(2)),
    Preset("6", _("6 digits"), digits(6)),
    Preset("3of9", _("3 digits, 1–9"), digits(3, symbols=9)),
    Preset("4of9", _("4 digits, 1–9"), digits(4, symbols=9)),
    Preset("4of6", _("4 of 6 colours, no repeats"), Setup(Rules(6, 4, False), Style.COLOURS)),
    Preset("5of8", _("5 pegs of 8 colours"), Setup(Rules(8, 5, True), Style.COLOURS)),
)
PRESETS = TABS + MORE
USUAL = digits(4)
NAMED = {preset.name: preset.setup for preset in PRESETS}
_BY_SETUP = {preset.setup: preset for preset in PRESETS}

# A setup's label is put together from these parts, here and in `board/address.js`.
LABEL_PARTS = {
    "digits": _("%(length)s digits, %(first)s–%(last)s"),
    "colours": _("%(length)s pegs of %(symbols)s colours"),
    "repeats": _("repeats"),
    "different": _("no repeats"),
    "nonzero": _("no 0 first"),
    "limit": _("limit %(limit)s"),
    "strict": _("strict"),
}


def name_of(setup: Setup) -> str:
    return _BY_SETUP[setup].name if setup in _BY_SETUP else setup.key


def has_a_tab(setup: Setup) -> bool:
    return any(tab.setup == setup for tab in TABS)


def label_of(setup: Setup) -> str:
    """The setup's name as people read it. No two setups have the same label."""
    rules, preset = setup.rules, _BY_SETUP.get(replace(setup, limit=None, strict=False))
    applies = {
        setup.style.value: not preset,
        "repeats": not preset and rules.repeats and not setup.is_colours,
        "different": not preset and not rules.repeats and setup.is_colours,
        "nonzero": rules.bars_zero,
        "limit": setup.limit,
        "strict": setup.strict,
    }
    ends = {"first": rules.alphabet[0], "last": rules.alphabet[-1]}
    values = vars(rules) | ends | {"limit": setup.limit}
    parts = [str(LABEL_PARTS[part]) % values for part, is_on in applies.items() if is_on]
    return " · ".join([str(preset.label), *parts] if preset else parts)


def query_for(setup: Setup) -> str:
    """The query string that names this setup in an address, such as `variant=4`."""
    if setup in _BY_SETUP:
        return urlencode({"variant": name_of(setup)})
    return urlencode(
        params_for(setup.rules, style=setup.style, limit=setup.limit, strict=int(setup.strict))
    )


def order_of(setup: Setup) -> tuple[bool, int, str]:
    return setup.is_colours, setup.rules.total, setup.key


def draw_secret(setup: Setup) -> Code:
    return setup.rules.draw(SystemRandom())
