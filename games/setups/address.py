"""Reads the setup that an address names. `board/address.js` does the same with no server."""

import re
from collections.abc import Mapping

from django.conf import settings
from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.logic.setup import Setup, Style
from games.setups.presets import NAMED, USUAL
from solver.engine.rules import LENGTHS, SYMBOL_COUNTS, Rules

NAMES = ("variant", "symbols", "length", "repeats", "leading_zero", "style", "limit", "strict")
TOO_FEW_SYMBOLS = gettext_lazy(
    "%(length)s places cannot be filled from a choice of %(symbols)s with no repeats. "
    "Allow repeats, or have fewer places."
)


def setup_in(query: Mapping[str, object]) -> Setup | None:
    """What it leaves out is as in its `variant`; or else as is usual for so many symbols."""
    given = {name: str(query[name]) for name in NAMES if query.get(name)}
    if not given:
        return None
    if given.get("variant", "4") not in NAMED:
        raise Http404(_("There is no such game. “variant” must be one of: %s.") % ", ".join(NAMED))
    base = NAMED[given["variant"]] if "variant" in given else None
    usual = (base or USUAL).rules
    symbols = number_in(given, "symbols", SYMBOL_COUNTS) or usual.symbols
    length = number_in(given, "length", LENGTHS) or usual.length
    repeats = _flag(given, "repeats", usual.repeats if base else symbols < usual.symbols)
    if length > symbols and not repeats:
        raise Http404(str(TOO_FEW_SYMBOLS) % {"length": length, "symbols": symbols})
    usual_style = Style.DIGITS if symbols == usual.symbols and not repeats else Style.COLOURS
    style = given.get("style", base.style if base else usual_style)
    if style not in list(Style):
        raise Http404(_("“style” must be digits or colours."))
    return Setup(
        Rules(symbols, length, repeats, _flag(given, "leading_zero", True) or symbols < 10),
        Style(style),
        number_in(given, "limit", range(1, settings.MAX_GUESSES + 1)),
        _flag(given, "strict", False),
    )


def number_in(given: Mapping[str, str], name: str, allowed: range) -> int | None:
    if name not in given:
        return None
    if not re.fullmatch("[0-9]{1,9}", given[name]) or int(given[name]) not in allowed:
        message = _("“%(name)s” must be a number from %(least)s to %(most)s.")
        raise Http404(message % {"name": name, "least": allowed[0], "most": allowed[-1]})
    return int(given[name])


def _flag(given: Mapping[str, str], name: str, usual: bool) -> bool:
    return bool(number_in(given, name, range(2))) if name in given else usual
