"""What every socket needs."""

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
Push: TypeAlias = tuple[str, dict[str, Any]]  # A group, and an event for it.

logger = logging.getLogger(__name__)
MALFORMED, NO_SEAT, TOO_LARGE, TOO_MUCH, TRY_LATER = 4400, 4403, 4413, 4429, 4503  # Close codes.
PATIENCE = 2  # Seconds. A layer that is down must not hold up the player who moved.

_lane = Lane(PLAY, threads=2)  # With no patience, it goes before any request.


async def in_database(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Database work is done away from the event loop."""

    def run() -> T:
        try:
            return function(*args, **kwargs)
        finally:
            if connection.vendor != "sqlite":  # Back to the pool. SQLite's is kept.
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
