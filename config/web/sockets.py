"""What all WebSocket consumers share: close codes, database access, pushes and the origin check."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, ParamSpec, TypeAlias, TypeVar
from urllib.parse import urlsplit

from channels.layers import get_channel_layer
from django.db import connection

from config.web.workers import PLAY, Lane

P = ParamSpec("P")
T = TypeVar("T")
Push: TypeAlias = tuple[str, dict[str, Any]]  # A channel group's name, and an event to send to it.

logger = logging.getLogger(__name__)
MALFORMED, NO_SEAT, TOO_LARGE, TOO_MUCH, TRY_LATER = 4400, 4403, 4413, 4429, 4503  # Close codes.
# Seconds to wait for the channel layer. If it is down, it must not hold up the player who moved.
PATIENCE = 2

# This lane's patience is 0, so a socket's work goes ahead of HTTP requests.
_lane = Lane(PLAY, threads=2)


async def in_database(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs a function that uses the database on a worker thread, away from the event loop."""

    def run() -> T:
        try:
            return function(*args, **kwargs)
        finally:
            # Closing returns the connection to the pool. SQLite has no pool, so its connection is
            # kept.
            if connection.vendor != "sqlite":
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(_lane, run)


async def send(*pushes: Push) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        async with asyncio.timeout(PATIENCE):
            for group, event in pushes:
                await layer.group_send(group, event)
    except Exception as error:
        logger.warning("A push was lost: %r", error)


def header(scope: Any, name: bytes) -> str:
    return str(dict(scope["headers"]).get(name, b"").decode("latin-1"))


def is_same_origin(scope: Any) -> bool:
    host = header(scope, b"host")
    try:
        return bool(host) and urlsplit(header(scope, b"origin")).netloc.lower() == host.lower()
    except ValueError:
        return False
