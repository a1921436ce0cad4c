"""Which changes a seat is told of. A seat has one notice at most, which is worded as it is sent."""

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

GRACE = timedelta(seconds=1.5)  # For a page that is in view to say so.
WARNING = timedelta(hours=1)


class Situation(NamedTuple):
    """All that a seat is told of."""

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
    if seen.exists():  # Most often there is none, and a read takes no lock.
        seen.delete()


def warn_of_expiry() -> None:
    """Once for each time that the link of an open round is about to end."""
    now = timezone.now()
    soon = now + min(WARNING, timedelta(hours=settings.MATCH_HOURS) / 4)
    seats = Seat.objects.filter(
        match__expires_at__range=(now, soon),
        match__game__reason="",
        browser__in=Subscription.objects.values("browser"),
    ).exclude(warned_of=F("match__expires_at"))
    for seat in seats.select_related("match"):
        unwarned = Seat.objects.filter(pk=seat.pk, warned_of=seat.warned_of)
        if unwarned.update(warned_of=seat.match.expires_at):  # If not, another process has it.
            post_notice(seat, seat.match.version, is_warning=True)


def purge_subscriptions() -> None:
    """Those of browsers with no seat and no group. The next page of either subscribes again."""
    in_groups = Exists(Member.objects.present().filter(player=OuterRef("player")))
    unseated = Subscription.objects.exclude(browser__in=Seat.objects.values("browser"))
    unseated.filter(~in_groups).delete()
