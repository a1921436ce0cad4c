"""Tells seats of a change, after it is stored. A push may be lost: pages also ask."""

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
    """From a view, once its lock has been released."""
    if referee.to_tell:
        transaction.on_commit(lambda: async_to_sync(send)(*pushes_for(referee).values()))
