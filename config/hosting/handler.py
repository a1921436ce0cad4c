"""An ASGI handler that runs each request from start to end on one worker thread.

The thread comes from the request's lane (see `lanes.py`). Django's own handler gives every request
a new thread and a new database connection. It also returns the connection from a task that Daphne
cancels if the visitor has left, so the connection can leak.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, cast

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, ASGIRequest, get_script_prefix
from django.db import close_old_connections
from django.http import HttpRequest, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.urls import set_script_prefix
from django.utils import translation
from django.utils.translation import gettext as _

from config.hosting.cors import open_to_all
from config.hosting.lanes import Overloaded, lane_for, queue_in, run_in
from config.web.errors import try_later
from config.web.workers import Lane

PIECE_BYTES = 128 * 1024


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)  # Every view is synchronous.
        self.under_way = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with suppress(RequestAborted), await self.read_body(receive) as body:
            set_script_prefix(get_script_prefix(scope))
            request, response = self.create_request(scope, body)
            # Once the body has been read, the only message left to receive is a disconnect.
            gone = asyncio.ensure_future(receive())
            self.under_way += 1
            try:
                await self.send_response(response or await self._answer(request, gone), send)
            finally:
                gone.cancel()
                self.under_way -= 1

    async def _answer(self, request: Any, gone: asyncio.Future[Any]) -> HttpResponseBase:
        if self.under_way > settings.MAX_REQUESTS:
            return _busy(request)
        try:
            lane = lane_for(request)
            response = await queue_in(lane, request, partial(self._respond, request), gone)
        except Overloaded:
            return _busy(request)
        if isinstance(response, StreamingHttpResponse):
            parts = iter(() if request.method == "HEAD" else response)
            response.streaming_content = _stream(lane, response, parts, gone)
        return response

    def _respond(self, request: ASGIRequest) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=request.scope)
        response = self.get_response(request)
        if response.streaming:
            close_old_connections()
        else:
            response.close()
        return response


async def _stream(
    lane: Lane, response: HttpResponseBase, parts: Iterator[bytes], gone: asyncio.Future[Any]
) -> AsyncIterator[bytes]:
    """Streams a response, queueing each piece as a separate job in the lane.

    Between pieces, a long download holds neither a thread nor a database connection.
    """

    def read_piece() -> bytes:
        piece = bytearray()
        try:
            for part in () if gone.done() else parts:
                piece += part
                if len(piece) >= PIECE_BYTES:
                    return bytes(piece)
        finally:
            close_old_connections()
        response.close()
        return bytes(piece)

    while not cast(Any, response).closed:
        yield await run_in(lane, read_piece)


def _busy(request: HttpRequest) -> HttpResponseBase:
    with translation.override(translation.get_language_from_request(request, check_path=True)):
        message = _("The site is very busy. Try again in a moment.")
        response = try_later(request, 503, "overloaded", message, 5)
    response["Content-Length"] = len(response.content)
    return open_to_all(request, response)
