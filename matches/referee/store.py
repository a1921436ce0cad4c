"""The reads that every online move and heartbeat makes.

A move's are raw SQL. Built by the ORM, they would make it a quarter slower.
"""

from django.db import connection
from django.utils import timezone

from games.logic.duel import Side
from games.models import Game
from matches.models import Match, Seat

# `name` is as `Player.name` has it.
SEATS = """
    SELECT seat.*,
        CASE WHEN NOT account.is_active THEN ''
            ELSE COALESCE(player.nickname, account.username, '') END AS name,
        EXISTS (SELECT 1 FROM matches_subscription WHERE browser = seat.browser) AS is_subscribed
    FROM matches_seat seat
    LEFT JOIN players_player player ON player.id = seat.player_id
    LEFT JOIN players_user account ON account.id = player.user_id
    WHERE seat.match_id = %s
"""


def lock_match(token: str) -> Match:
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    for match in Match.objects.raw(f"SELECT * FROM matches_match WHERE token = %s {lock}", [token]):
        # In a query of its own, since a join would read the game as it was before the lock.
        match.game = Game.read(match.game_id)
        return match
    raise Match.DoesNotExist


def load_seats(match: Match) -> dict[Side, Seat]:
    return {Side(seat.side): seat for seat in Seat.objects.raw(SEATS, [match.token])}


def is_current(token: str, version: int) -> bool:
    """All that a heartbeat costs: one read, and no lock. Moving a seat changes the version too."""
    found = Match.objects.filter(token=token, version=version).values_list("ended", "expires_at")
    return any(has_ended or expires_at > timezone.now() for has_ended, expires_at in found)
