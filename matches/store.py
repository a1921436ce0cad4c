"""The statements that every move and heartbeat runs, in SQL.

Through the ORM they took half of a move's time, nearly all of it in building the same SQL again.
"""

import json
from dataclasses import asdict
from functools import lru_cache

from django.db import connection
from django.utils import timezone

from games.logic.duel import Side
from games.variants import Variant
from matches.models import Match, Seat
from matches.moves import KINDS, Move
from matches.round import Round


def lock_match(token: str) -> Match:
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    for match in Match.objects.raw(f"SELECT * FROM matches_match WHERE token = %s {lock}", [token]):
        return match
    raise Match.DoesNotExist


def load_seats(match: Match) -> dict[Side, Seat]:
    seats = Seat.objects.raw(
        """SELECT seat.*, COALESCE(account.username, '') AS name FROM matches_seat seat
        LEFT JOIN players_player player ON player.id = seat.player_id
        LEFT JOIN players_user account ON account.id = player.user_id AND account.is_active
        WHERE seat.match_id = %s""",
        [match.token],
    )
    return {Side(seat.side): seat for seat in seats}


def load_round(match: Match, number: int) -> Round:
    with connection.cursor() as cursor:
        cursor.execute(
            """SELECT kind, side, CAST(fields AS text) FROM matches_loggedmove
            WHERE match_id = %s AND round = %s ORDER BY id""",
            [match.token, number],
        )
        moves = tuple(_read_move(*logged) for logged in cursor.fetchall())
    return Round(match.token, number, Variant(match.variant).rules, match.limit, moves)


@lru_cache(maxsize=32_768)
def _read_move(kind: str, side: int, fields: str) -> Move:
    return KINDS[kind](Side(side), **json.loads(fields))


def log_move(match: Match, move: Move) -> None:
    fields = asdict(move)
    kind, side = type(move).__name__.lower(), int(fields.pop("side"))
    with connection.cursor() as cursor:
        cursor.execute(
            """INSERT INTO matches_loggedmove (match_id, round, side, kind, turn, fields)
            VALUES (%s, %s, %s, %s, %s, %s)""",
            [match.token, match.round, side, kind, fields.get("turn", 0), json.dumps(fields)],
        )


def save_match(match: Match) -> None:
    expires_at = connection.ops.adapt_datetimefield_value(match.expires_at)
    with connection.cursor() as cursor:
        cursor.execute(
            """UPDATE matches_match SET version = %s, round = %s, recorded_round = %s,
            ended = %s, closed = %s, expires_at = %s WHERE token = %s""",
            [
                *(match.version, match.round, match.recorded_round),
                *(match.ended, match.closed, expires_at, match.token),
            ],
        )


def is_current(token: str, version: int) -> bool:
    """All that a heartbeat costs: one read, and no lock. Moving a seat changes the version too."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        cursor.execute(
            """SELECT 1 FROM matches_match
            WHERE token = %s AND version = %s AND (ended OR expires_at > %s)""",
            [token, version, now],
        )
        return cursor.fetchone() is not None
