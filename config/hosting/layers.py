"""The channel layer of a site that runs as one process.

Channels' in-memory layer scans every channel at every message, which takes 21 ms a move with 4,000
sockets open. `LocalChannelLayer` behaves as the Redis pub/sub layer does. A channel lasts until a
`receive` on it is cancelled. A message for a channel that is full or gone is dropped.
"""

import asyncio
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels.layers import BaseChannelLayer


class LocalChannelLayer(BaseChannelLayer):
    extensions = ["groups"]

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.queues: dict[str, asyncio.Queue[dict[str, Any]]] = {}
        self.groups: dict[str, set[str]] = {}

    async def new_channel(self, prefix: str = "local") -> str:
        channel = f"{prefix}.{uuid4().hex}"
        self.queues[channel] = asyncio.Queue(self.capacity)
        return channel

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        with suppress(KeyError, asyncio.QueueFull):
            self.queues[channel].put_nowait(message)

    async def receive(self, channel: str) -> dict[str, Any]:
        try:
            return await self.queues[channel].get()
        except asyncio.CancelledError:
            del self.queues[channel]
            raise

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        if others := self.groups.pop(group, set()) - {channel}:
            self.groups[group] = others

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for channel in self.groups.get(group, ()):
            await self.send(channel, message)
