from collections.abc import Iterable
from datetime import datetime

from django import template
from django.conf import settings
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.registry import Listed
from games.setups.address import TOO_FEW_SYMBOLS
from games.setups.presets import MORE, has_a_tab, label_of, query_for
from solver.engine.rules import LENGTHS, SYMBOL_COUNTS, Reply, Row
from solver.short_replies import word_for_nothing

register = template.Library()
register.filter("label", label_of)
register.filter("query", query_for)
register.filter("has_a_tab", has_a_tab)


@register.simple_tag
def more_setups() -> dict[str, object]:
    return {
        "presets": MORE,
        "lengths": LENGTHS,
        "symbol_counts": SYMBOL_COUNTS,
        "most": settings.MAX_GUESSES,
        "count": _("There are %(codes)s possible codes."),
        "too_few": TOO_FEW_SYMBOLS,
    }


@register.filter(is_safe=True)
def strip(text: str) -> str:
    return text.strip()


@register.filter
def due(games: Iterable[Listed]) -> list[Listed]:
    return [game for game in games if game.is_due]


@register.filter
def in_words(reply: Reply | Row) -> str:
    if not reply.bulls and not reply.cows and (word := word_for_nothing()):
        return word
    bulls = ngettext("%(n)s bull", "%(n)s bulls", reply.bulls) % {"n": reply.bulls}
    cows = ngettext("%(n)s cow", "%(n)s cows", reply.cows) % {"n": reply.cows}
    return _("%(bulls)s and %(cows)s") % {"bulls": bulls, "cows": cows}


@register.filter
def local_time(moment: datetime, style: str = "") -> SafeString:
    """A <time> in UTC. `site/times.js` rewrites it in local time, and defines the styles."""
    shown = f"{moment:%Y-%m-%d %H:%M} UTC"
    return format_html(
        '<time data-local="{}" datetime="{}">{}</time>', style, moment.isoformat(), shown
    )


@register.filter
def slot(number: int) -> SafeString:
    """Marks a number in a sentence, so that a script can reuse the sentence with another number."""
    return format_html("<span data-slot>{}</span>", number)
