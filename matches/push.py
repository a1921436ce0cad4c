"""Tells seats of a change, after it is stored. A push may be lost: pages also ask."""

import asyncio
import json
import logging
from typing import Any, TypeAlias

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from games.logic.duel import Side
from matches.display import frame_for
from matches.referee import Referee

Push: TypeAlias = tuple[str, dict[str, Any]]

logger = logging.getLogger(__name__)
PATIENCE = 2  # Seconds. A layer that is down must not hold up the player who moved.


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


async def send(*pushes: Push) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        async with asyncio.timeout(PATIENCE):
            for group, event in pushes:
                await layer.group_send(group, event)
    except Exception as error:
        logger.warning("A push was lost: %r", error)


def tell_seats(referee: Referee) -> None:
    """From a view, once its lock has been released."""
    if referee.to_tell:
        transaction.on_commit(lambda: async_to_sync(send)(*pushes_for(referee).values()))
