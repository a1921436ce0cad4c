"""Limits on WebSockets: how many one IP address may open, and how fast each may send messages."""

import json
import logging
import time
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.utils import translation
from django.utils.translation import gettext as _
from limits import parse
from redis import RedisError

from config.hosting.proxies import Application, Scope
from config.web.rates import network_of
from config.web.sockets import TOO_MUCH, TRY_LATER
from config.web.traffic import note_refusal, open_sockets

logger = logging.getLogger(__name__)


class SocketLimits:
    """Applies both limits. The counts are kept in this process, so no message waits on Redis."""

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        address = network_of((scope.get("client") or [""])[0])
        if open_sockets[address] >= settings.MAX_SOCKETS:
            await receive()
            await send({"type": "websocket.accept"})
            with translation.override(_language_of(scope)):
                message = _("This network has reached the limit of %d open pages.")
            await _refuse(send, message % settings.MAX_SOCKETS)
            return
        open_sockets[address] += 1
        limited = RateLimitedReceive(scope, receive, send)
        try:
            await self.application(scope, limited, send)
        except RedisError as error:
            logger.warning("A socket was asked to come back later: %s", error)
            if not limited.has_begun:  # A refused handshake cannot tell the page why.
                await send({"type": "websocket.accept"})
            await send({"type": "websocket.close", "code": TRY_LATER})
        finally:
            open_sockets[address] -= 1
            if not open_sockets[address]:
                del open_sockets[address]


class RateLimitedReceive:
    """Wraps a socket's `receive`, and closes the socket if it sends messages too fast."""

    def __init__(self, scope: Scope, receive: Any, send: Any) -> None:
        self.scope, self.receive, self.send = scope, receive, send
        self.rate = parse(settings.RATES["RATE_MESSAGES"])
        self.window_ends, self.count, self.has_begun = 0.0, 0, False

    async def __call__(self) -> Any:
        event = await self.receive()
        self.has_begun = True
        if event["type"] != "websocket.receive":
            return event
        if time.monotonic() > self.window_ends:
            self.window_ends, self.count = time.monotonic() + self.rate.get_expiry(), 0
        self.count += 1
        if self.count <= self.rate.amount:
            return event
        with translation.override(_language_of(self.scope)):
            message = _("This page has reached the limit of %s.")
        await _refuse(self.send, message % settings.RATES["RATE_MESSAGES"])
        return {"type": "websocket.disconnect", "code": TOO_MUCH}


def _language_of(scope: Scope) -> str:
    """Chooses the language as for a page: from the cookie, or else from Accept-Language."""
    request = ASGIRequest({**scope, "method": "GET"}, BytesIO())
    return translation.get_language_from_request(request)


async def _refuse(send: Any, message: str) -> None:
    note_refusal()
    await send(
        {"type": "websocket.send", "text": json.dumps({"type": "limit", "message": message})}
    )
    await send({"type": "websocket.close", "code": TOO_MUCH})


async def no_such_socket(scope: Scope, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})
