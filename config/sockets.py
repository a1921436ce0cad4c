"""Limits on WebSockets: how many one address holds, and how fast each one talks."""

import json
import logging
import time
from collections import Counter
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from limits import parse
from redis import RedisError

from config.server.proxies import Application, Scope, household

logger = logging.getLogger(__name__)
TOO_MUCH, TRY_LATER = 4429, 4503


class SocketLimits:
    """Counted in this process, so that no message waits on Redis."""

    def __init__(self, application: Application) -> None:
        self.application = application
        self.open: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        address = household((scope.get("client") or [""])[0])
        if self.open[address] >= settings.MAX_SOCKETS:
            await receive()
            await send({"type": "websocket.accept"})
            message = _("This network has reached the limit of %d open matches.")
            await _refuse(send, message % settings.MAX_SOCKETS)
            return
        self.open[address] += 1
        try:
            await self.application(scope, _paced(receive, send), send)
        except RedisError as error:
            logger.warning("A socket was asked to come back later: %s", error)
            await send({"type": "websocket.close", "code": TRY_LATER})
        finally:
            self.open[address] -= 1
            if not self.open[address]:
                del self.open[address]


def _paced(receive: Any, send: Any) -> Any:
    rate = parse(settings.RATES["RATE_MESSAGES"])
    window_ends, count = 0.0, 0

    async def paced() -> Any:
        nonlocal window_ends, count
        event = await receive()
        if event["type"] != "websocket.receive":
            return event
        if time.monotonic() > window_ends:
            window_ends, count = time.monotonic() + rate.get_expiry(), 0
        count += 1
        if count <= rate.amount:
            return event
        await _refuse(
            send, _("This page has reached the limit of %s.") % settings.RATES["RATE_MESSAGES"]
        )
        return {"type": "websocket.disconnect", "code": TOO_MUCH}

    return paced


async def _refuse(send: Any, message: str) -> None:
    await send(
        {"type": "websocket.send", "text": json.dumps({"type": "limit", "message": message})}
    )
    await send({"type": "websocket.close", "code": TOO_MUCH})


async def no_such_socket(scope: Scope, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})
