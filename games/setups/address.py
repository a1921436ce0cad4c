"""Reads the setup that an address names. `board/address.js` does the same with no server."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from django.conf import settings
from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.logic.setup import Setup, Style
from games.setups.presets import NAMED, USUAL
from solver import params
from solver.appearance import usual_style
from solver.engine.refusals import TooFewSymbols

NAMES = ("variant", "symbols", "length", "repeats", "leading_zero", "style", "limit", "strict")
TOO_FEW_SYMBOLS = gettext_lazy(
    "%(length)s places cannot be filled from a choice of %(symbols)s with no repeats. "
    "Allow repeats, or have fewer places."
)


@contextmanager
def _refused_as_not_found() -> Iterator[None]:
    try:
        yield
    except params.NotInRange as refusal:
        raise Http404(str(params.NOT_IN_RANGE) % refusal.values) from None
    except TooFewSymbols as refusal:
        raise Http404(str(TOO_FEW_SYMBOLS) % refusal.values) from None


number_in = _refused_as_not_found()(params.number_in)


@_refused_as_not_found()
def setup_in(query: Mapping[str, object]) -> Setup | None:
    """The setup that an address's query names, or None if it names none.

    Rules and style that the query leaves out come from its `variant`. With no variant, they are the
    usual ones for that number of symbols.
    """
    # An empty value is ignored, and a flag may be padded with zeros: "001" means "1".
    given = {
        name: re.sub("^0{1,8}(?=[01]$)", "", str(query[name])) for name in NAMES if query.get(name)
    }
    if not given:
        return None
    if given.get("variant", "4") not in NAMED:
        raise Http404(_("There is no such game. “variant” must be one of: %s.") % ", ".join(NAMED))
    base = NAMED[given["variant"]] if "variant" in given else None
    rules = params.rules_in(given, (base or USUAL).rules, colours_repeat=not base)
    style = given.get("style", base.style if base else usual_style(rules))
    if style not in list(Style):
        raise Http404(_("“style” must be digits or colours."))
    return Setup(
        # Where 0 is not a symbol, `leading_zero` makes no difference. It is then always true, so
        # that the same game is not stored under two keys.
        replace(rules, leading_zero=not rules.bars_zero),
        Style(style),
        params.number_in(given, "limit", range(1, settings.MAX_GUESSES + 1)),
        params.flag_in(given, "strict", False),
    )
