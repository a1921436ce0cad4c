"""The visitor's open matches and challenges, so that a lost link loses nothing."""

from typing import Any

from django import template
from django.http import HttpRequest
from django.utils import timezone

from games.challenges.listing import open_challenges
from games.logic.duel import Side
from games.players.browser import browser_of
from games.players.identity import find_player
from matches.display import view_for
from matches.models import Match, Seat
from matches.referee import Referee

register = template.Library()
SHOWN = 20


@register.inclusion_tag("matches/open_games.html")
def open_games(request: HttpRequest) -> dict[str, Any]:
    seats = Seat.objects.filter(
        browser=browser_of(request.COOKIES) or "", match__expires_at__gt=timezone.now()
    )
    seats = seats.select_related("match").order_by("-match__expires_at")[:SHOWN]
    player = find_player(request)
    return {
        "matches": [view_for(Referee(seat.match), Side(seat.side)) for seat in seats],
        "challenges": open_challenges(player, SHOWN) if player else [],
    }


@register.simple_tag
def matches_in_progress() -> int:
    return Match.objects.filter(expires_at__gt=timezone.now(), seats__side=Side.SECOND).count()
