"""The reads that every move and heartbeat makes."""

from django.db.models import Case, Exists, OuterRef, Q, Value, When
from django.db.models.functions import Coalesce
from django.utils import timezone

from config.prepared import Given, Prepared
from games.logic.duel import Side
from games.models import Game
from matches.models import Match, Seat, Subscription

TOKEN = Given(Match, "token")
NAME = Case(  # As `Player.name` has it.
    When(player__user__is_active=False, then=Value("")),
    default=Coalesce("player__nickname", "player__user__username", Value("")),
)
IS_SUBSCRIBED = Exists(Subscription.objects.filter(browser=OuterRef("browser")))

_locked_match = Prepared(lambda: Match.objects.filter(token=TOKEN).select_for_update())
_game = Prepared(lambda: Game.objects.filter(id=Given(Game, "id")))
_seats = Prepared(
    lambda: Seat.objects.filter(match=TOKEN).annotate(name=NAME, is_subscribed=IS_SUBSCRIBED)  # type: ignore[no-redef]
)
_current = Prepared(
    lambda: Match.objects.filter(
        Q(ended=True) | Q(expires_at__gt=Given(Match, "expires_at", "now")),
        token=TOKEN,
        version=Given(Match, "version"),
    ).values_list("token")
)


def lock_match(token: str) -> Match:
    if (match := _locked_match.first(token=token)) is None:
        raise Match.DoesNotExist
    (match.game,) = _game(id=match.game_id)  # Not by a join, which would read it before the lock.
    return match


def load_seats(match: Match) -> dict[Side, Seat]:
    return {Side(seat.side): seat for seat in _seats(token=match.token)}


def is_current(token: str, version: int) -> bool:
    """All that a heartbeat costs: one read, and no lock. Moving a seat changes the version too."""
    return bool(_current(token=token, version=version, now=timezone.now()))
