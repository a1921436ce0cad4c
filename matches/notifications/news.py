"""What a notification says. It holds no secret, no guess and no reply."""

from html import unescape

from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.logic.duel import Side
from games.logic.game import Owed
from games.setups.presets import label_of
from matches.referee import Referee
from matches.referee.seat_view import SeatView, view_for


def news_for(referee: Referee, side: Side, *, is_warning: bool = False) -> dict[str, object]:
    with translation.override(referee.seats[side].language):
        view = view_for(referee, side)
        headline, them = _headline(view), view.them.name or _("Your friend")
        about = [*([] if them in headline else [them]), label_of(view.table.setup)]
        return {
            "path": referee.match.get_absolute_url(),
            "title": _warning(view) if is_warning else headline,
            "body": " · ".join([headline, *about] if is_warning else about),
            "owes": view.me.owes in (Owed.REPLY, Owed.REVEAL),
            "is_result": bool(view.table.ending) and not view.them.wants_rematch,
        }


def _warning(view: SeatView) -> str:
    minutes = max(1, round((view.ends_at - timezone.now()).total_seconds() / 60))
    return (
        ngettext("The match ends in %d minute", "The match ends in %d minutes", minutes) % minutes
    )


def _headline(view: SeatView) -> str:
    outcome, is_unconfirmed = view.table.outcome, view.me.is_unconfirmed or view.them.is_unconfirmed
    if view.me.is_unconfirmed:
        return _("Your device has a result to confirm")
    if outcome and not is_unconfirmed and not view.them.wants_rematch:
        return _words_of("matches/verdict.html", view)
    if view.me.owes is Owed.REPLY:
        return _("%(them)s has guessed") % {"them": view.them.name or _("Your friend")}
    if view.is_joined and view.round == 1 and view.them.owes is Owed.SECRET and not view.is_ended:
        return _("%(them)s has joined") % {"them": view.them.name or _("Your friend")}
    return _words_of("matches/status.html", view)


def _words_of(template: str, view: SeatView) -> str:
    """Renders one of the match page's templates as plain text, so that both use the same words."""
    return unescape(render_to_string(template, view.context).strip())
