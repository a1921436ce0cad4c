"""The database reads that every online move and heartbeat makes.

The reads for a move are raw SQL, because building them with the ORM would make a move a quarter
slower.
"""

from django.db import connection
from django.utils import timezone

from games.logic.duel import Side
from games.models import Game
from matches.models import Match, Seat

# The `name` column must agree with `Player.name`.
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
        # The game needs a query of its own. A join would return the game as it was before this
        # transaction got the lock.
        match.game = Game.read(match.game_id)
        return match
    raise Match.DoesNotExist


def load_seats(match: Match) -> dict[Side, Seat]:
    return {Side(seat.side): seat for seat in Seat.objects.raw(SEATS, [match.token])}


def is_current(token: str, version: int) -> bool:
    """Whether a page that has this version of the match is up to date.

    This one read, with no lock, is all that a heartbeat costs. The seat needs no check, because
    moving a seat to another browser changes the version too.
    """
    found = Match.objects.filter(token=token, version=version).values_list("ended", "expires_at")
    return any(has_ended or expires_at > timezone.now() for has_ended, expires_at in found)
