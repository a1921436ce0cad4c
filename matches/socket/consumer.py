"""A seat's WebSocket. It carries frames; the rules are elsewhere."""

import json
import logging
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.http import parse_cookie

from config.web.sockets import (
    MALFORMED,
    NO_SEAT,
    TOO_LARGE,
    TRY_LATER,
    Push,
    header,
    in_database,
    is_same_origin,
    send,
)
from games.logic.duel import Side
from games.players.browser import browser_of
from matches.refusals import NoSeat
from matches.socket import push
from matches.socket.answers import answer_frame, find_side
from matches.socket.frames import Malformed, read_frame

logger = logging.getLogger(__name__)


class SeatConsumer(AsyncWebsocketConsumer):
    side: Side | None = None
    version_sent = 0

    async def dispatch(self, message: Any) -> None:
        # Channels' own `dispatch` makes every message, even a push, wait for the database's thread.
        try:
            await getattr(self, get_handler_name(message))(message)
        except NoSeat:
            await self.shut(NO_SEAT)
        except Malformed:
            await self.shut(MALFORMED)
        except DatabaseError as error:
            logger.warning("A socket was asked to come back later: %s", type(error).__name__)
            await self.shut(TRY_LATER)

    async def connect(self) -> None:
        if not is_same_origin(self.scope):
            await self.close()
            return
        self.token = self.scope["url_route"]["kwargs"]["token"]
        self.browser = browser_of(parse_cookie(header(self.scope, b"cookie"))) or ""
        # Accepted first, because a refused handshake cannot tell the page why.
        await self.accept()
        side = await in_database(find_side, self.token, self.browser)
        await self.channel_layer.group_add(push.group_of(self.token, side), self.channel_name)
        self.side = side
        await send(self.presence(True), self.roll_call(side.rival))

    async def disconnect(self, code: int) -> None:
        await self.leave()

    async def shut(self, code: int) -> None:
        await self.close(code)
        await self.leave()

    async def leave(self) -> None:
        if (side := self.side) is None:
            return
        gone, self.side = self.presence(False), None
        await self.channel_layer.group_discard(push.group_of(self.token, side), self.channel_name)
        # The seat may still be open in another tab. A roll call asks each of the seat's sockets to
        # announce again that it is connected.
        await send(gone, self.roll_call(side))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.side is None:
            return
        if len((text_data or "").encode()) > settings.MAX_MESSAGE_BYTES:
            await self.shut(TOO_LARGE)
            return
        frame = read_frame(text_data)
        result = await in_database(answer_frame, self.token, self.browser, frame)
        if result.view and (frame.type == "sync" or result.view["version"] > self.version_sent):
            await self.send_view(result.view)
        await self.send(json.dumps(result.answer))
        await send(*result.pushes, *([self.presence(True)] if frame.type == "sync" else []))

    async def send_view(self, event: dict[str, Any]) -> None:
        self.version_sent = event["version"]
        await self.send(event["text"])

    async def seat_view(self, event: dict[str, Any]) -> None:
        if self.side is None or event["version"] <= self.version_sent:
            return
        if event["browser"] != self.browser:
            raise NoSeat
        await self.send_view(event)

    async def seat_presence(self, event: dict[str, Any]) -> None:
        if self.side is not None:
            await self.send(json.dumps({"type": "presence", "connected": event["connected"]}))

    async def seat_roll_call(self, event: dict[str, Any]) -> None:
        if self.side is not None:
            await send(self.presence(True))

    def presence(self, connected: bool) -> Push:
        assert self.side is not None
        event = {"type": "seat.presence", "connected": connected}
        return push.group_of(self.token, self.side.rival), event

    def roll_call(self, side: Side) -> Push:
        return push.group_of(self.token, side), {"type": "seat.roll.call"}
