"""Decides which changes are worth a push notification to a seat.

A notice is a stored reminder to send one. A seat has at most one notice, and the notification's
text is written only when it is sent.
"""

from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from games.groups.models import Member
from games.logic.duel import Side
from games.logic.game import GameState, Owed
from matches.models import Notice, Seat, Subscription

# A notice waits this long, so that a page that is in view can cancel it with a `seen` frame.
GRACE = timedelta(seconds=1.5)
WARNING = timedelta(hours=1)


class Situation(NamedTuple):
    """The facts about a match whose changes a seat is notified of."""

    is_joined: bool
    owes: Owed | None
    is_over: bool
    has_ended: bool
    is_asked_again: bool

    @classmethod
    def of(cls, state: GameState, seats: Mapping[Side, Seat], side: Side) -> "Situation":
        rival = seats.get(side.rival)
        owes = state.owed_by(side) if rival else None
        is_asked_again = bool(rival and rival.wants_rematch)
        return cls(bool(rival), owes, state.is_over, bool(state.ending), is_asked_again)

    def is_news_after(self, before: "Situation") -> bool:
        is_due = self.owes is not None and self.owes != before.owes
        return is_due or any(
            now and not then for now, then in zip(self._replace(owes=None), before, strict=True)
        )


def post_notice(seat: Seat, version: int, *, is_warning: bool = False) -> None:
    due = {"due_at": timezone.now() + GRACE, "attempts": 0}
    notice = Notice(seat=seat, version=version, is_warning=is_warning, **due)
    fields = ["version", "is_warning", *due]
    Notice.objects.bulk_create(
        [notice], update_conflicts=True, unique_fields=["seat"], update_fields=fields
    )


def mark_seen(token: str, browser: str, version: int) -> None:
    seen = Notice.objects.filter(seat__match=token, seat__browser=browser, version__lte=version)
    if seen.exists():  # There is usually no notice, and a read, unlike a delete, takes no lock.
        seen.delete()


def warn_of_expiry() -> None:
    """Warns each subscribed seat when the link of an unfinished round is about to expire.

    A seat is warned once for each expiry time. A move puts that time back, so a later warning is
    possible.
    """
    now = timezone.now()
    soon = now + min(WARNING, timedelta(hours=settings.MATCH_HOURS) / 4)
    seats = Seat.objects.filter(
        match__expires_at__range=(now, soon),
        match__game__reason="",
        browser__in=Subscription.objects.values("browser"),
    ).exclude(warned_of=F("match__expires_at"))
    for seat in seats.select_related("match"):
        unwarned = Seat.objects.filter(pk=seat.pk, warned_of=seat.warned_of)
        # The update matches no row if another process has just warned this seat.
        if unwarned.update(warned_of=seat.match.expires_at):
            post_notice(seat, seat.match.version, is_warning=True)


def purge_subscriptions() -> None:
    """Deletes the subscriptions of browsers that have no seat and are in no group.

    Such a browser subscribes again when it next opens the page of a match or a group.
    """
    in_groups = Exists(Member.objects.present().filter(player=OuterRef("player")))
    unseated = Subscription.objects.exclude(browser__in=Seat.objects.values("browser"))
    unseated.filter(~in_groups).delete()
