"""Sends seats their new views, once a change is stored.

A push may be lost, so pages also ask for the view with a `sync` frame.
"""

import json
from typing import Any

from asgiref.sync import async_to_sync
from django.db import transaction

from config.web.sockets import Push, send
from games.logic.duel import Side
from matches.referee import Referee
from matches.referee.seat_view import frame_for


def group_of(token: str, side: Side) -> str:
    return f"seat.{token}.{side:d}"


def view_event(referee: Referee, side: Side) -> dict[str, Any]:
    return {
        "type": "seat.view",
        "browser": referee.seats[side].browser,
        "version": referee.match.version,
        "text": json.dumps(frame_for(referee, side)),
    }


def pushes_for(referee: Referee) -> dict[Side, Push]:
    token = referee.match.token
    return {side: (group_of(token, side), view_event(referee, side)) for side in referee.to_tell}


def tell_seats(referee: Referee) -> None:
    """For HTTP views: pushes to the seats once the transaction commits and frees the lock."""
    if referee.to_tell:
        transaction.on_commit(lambda: async_to_sync(send)(*pushes_for(referee).values()))
