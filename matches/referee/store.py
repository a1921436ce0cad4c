"""The reads that every move and heartbeat makes."""

from django.utils import timezone

from games.logic.duel import Side
from games.models import Board
from matches.models import Match, Seat

# Raw SQL, since the ORM would take longer to build it than the rest of a move's reads take.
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
    match = Match.objects.select_for_update().get(token=token)
    # In a query of its own, since a join would read the game as it was before the lock.
    first, second = Board.objects.filter(game=match.game_id).select_related("game").order_by("side")
    match.game = second.game = first.game
    match.game.boards = first, second
    return match


def load_seats(match: Match) -> dict[Side, Seat]:
    return {Side(seat.side): seat for seat in Seat.objects.raw(SEATS, [match.token])}


def is_current(token: str, version: int) -> bool:
    """All that a heartbeat costs: one read, and no lock. Moving a seat changes the version too."""
    found = Match.objects.filter(token=token, version=version).values_list("ended", "expires_at")
    return any(has_ended or expires_at > timezone.now() for has_ended, expires_at in found)
