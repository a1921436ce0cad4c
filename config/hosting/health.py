import asyncio
import logging
import secrets
from collections.abc import Callable
from datetime import timedelta

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.contrib.sessions.models import Session
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

logger = logging.getLogger(__name__)

PROBE, WRITES_EVERY = "health-check", timedelta(seconds=10)


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    parts = {"database": _works(_database), "channel_layer": _works(async_to_sync(_channel_layer))}
    return JsonResponse(parts, status=200 if all(parts.values()) else 503)


def _works(probe: Callable[[], None]) -> bool:
    try:
        probe()
    except Exception as error:
        logger.error("The health check failed: %r", error)
        return False
    return True


def _database() -> None:
    """Reads from the database and writes to it, because a full disk can still be read.

    Anyone may ask for the health check, so it writes at most once in `WRITES_EVERY`.
    """
    now, sessions = timezone.now(), Session.objects.filter(session_key=PROBE)
    if not sessions.filter(expire_date__range=(now - WRITES_EVERY, now)).exists():
        # The row is large enough to need as much disk space as storing a move does.
        probe = {"session_data": secrets.token_hex(24_000), "expire_date": now}
        sessions.update_or_create(session_key=PROBE, defaults=probe)


async def _channel_layer() -> None:
    """Sends a message through the channel layer, and waits for it to arrive."""
    layer = get_channel_layer()
    assert layer is not None
    async with asyncio.timeout(2):
        channel = await layer.new_channel()
        receiving = asyncio.ensure_future(
            _receive_until_cancelled(channel, heard := asyncio.Event())
        )
        try:
            while not heard.is_set():  # A subscription takes a moment to reach Redis.
                await layer.send(channel, {"type": "health"})
                await asyncio.sleep(0.005)
        finally:
            receiving.cancel()


async def _receive_until_cancelled(channel: str, heard: asyncio.Event) -> None:
    """Keeps receiving, because a layer frees a channel only when a `receive` is cancelled."""
    layer = get_channel_layer()
    assert layer is not None
    while True:
        await layer.receive(channel)
        heard.set()
