"""Tells the open pages of a group or challenge that something has changed.

The socket carries no game data, and so never a guess. A page that is told of a change fetches what
it needs over HTTP.
"""

import json
from typing import Any

from asgiref.sync import async_to_sync
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import transaction

from config.web.sockets import MALFORMED, is_same_origin, send

# The audiences that a message can be sent to. Every page is in EVERYONE. A setter's pages are also
# in WATCHERS, and a lasting group's own page is also in TABLE.
EVERYONE, WATCHERS, TABLE = "everyone", "watchers", "table"
AUDIENCES = {"": [EVERYONE], "watch/": [EVERYONE, WATCHERS], "table/": [EVERYONE, TABLE]}


def _channel_group(token: str, who: str) -> str:
    return f"challenge.{token}.{who}"


def _tell(token: str, who: str, frame: dict[str, object]) -> None:
    event = {"type": "news", "text": json.dumps(frame)}
    transaction.on_commit(lambda: async_to_sync(send)((_channel_group(token, who), event)))


def tell_of_move(token: str, member: int) -> None:
    """Tells the setter's pages which member has moved.

    The players' pages are not told, so a move costs one small message however large the class.
    """
    _tell(token, WATCHERS, {"type": "moved", "member": member})


def tell_of_members(token: str) -> None:
    _tell(token, WATCHERS, {"type": "changed"})
    tell_of_result(token)


def tell_of_result(token: str) -> None:
    _tell(token, TABLE, {"type": "changed"})


def tell_everyone(token: str) -> None:
    _tell(token, EVERYONE, {"type": "changed"})


class NewsConsumer(AsyncWebsocketConsumer):
    async def dispatch(self, message: Any) -> None:
        # Channels' own `dispatch` first waits for the database's thread. This consumer never uses
        # the database, so it skips the wait.
        await getattr(self, get_handler_name(message))(message)

    async def websocket_connect(self, message: Any) -> None:
        if not is_same_origin(self.scope):
            await self.close()
            return
        route = self.scope["url_route"]["kwargs"]
        self.groups = [_channel_group(route["token"], who) for who in AUDIENCES[route["part"]]]
        await super().websocket_connect(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Answers a heartbeat, which is the only message that a page sends."""
        try:
            id_ = json.loads((text_data or "")[: settings.MAX_MESSAGE_BYTES])["id"]
        except (ValueError, TypeError, KeyError, RecursionError):
            await self.close(MALFORMED)
        else:
            await self.send(json.dumps({"type": "ok", "id": id_}))

    async def news(self, event: dict[str, Any]) -> None:
        await self.send(event["text"])
