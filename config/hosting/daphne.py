"""Daphne, with caps on what it buffers, a clean stop and a plain word about a busy port."""

import asyncio
import gc
from collections.abc import Callable
from contextlib import suppress
from typing import Any

# Importing daphne.server installs Twisted's reactor, so it comes before the rest of Daphne.
from daphne.server import Server, twisted_loop  # isort: skip
from autobahn.exception import Disconnected
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from django.conf import settings


class CannotListen(Exception):
    pass


class CappedRequest(WebRequest):  # type: ignore[misc]
    """Keeps just enough of a large body for the site to refuse it. Daphne would keep it all."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def handleContentChunk(self, data: bytes) -> None:
        room = settings.MAX_BODY_BYTES + 1 - self.content.tell()
        super().handleContentChunk(data[:room])

    def handle_exception(self, exception: BaseException) -> None:
        if self._response_started and self.transport:  # A download must fail, and not hang.
            self.transport.abortConnection()
        else:
            super().handle_exception(exception)


class SiteServer(Server):  # type: ignore[misc]
    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self.ws_factory.setProtocolOptions(failByDrop=False)  # Closes with a code that says why.
        build = self.http_factory.buildProtocol

        def build_capped(address: Any) -> Any:
            protocol = build(address)
            protocol.requestFactory = CappedRequest
            return protocol

        self.http_factory.buildProtocol = build_capped

    async def handle_reply(self, protocol: Any, message: Any) -> None:
        with suppress(Disconnected):  # The other end has begun to close. It will ask again.
            await super().handle_reply(protocol, message)
        while _unsent(protocol.transport) > settings.MAX_UNSENT_BYTES:
            if message["type"].startswith("websocket"):
                protocol.transport.abortConnection()  # It will reconnect, and ask what it missed.
            if message["type"] != "http.response.body" or not message.get("more_body"):
                return
            await asyncio.sleep(0.05)  # A download goes at its reader's pace.

    def listen_error(self, failure: Any) -> None:
        self.failure = getattr(failure.value, "socketError", failure.value)
        self.stop()


def _unsent(transport: Any) -> int:
    """Bytes that Twisted holds for a reader who is behind. It has no public word for that."""
    if not getattr(transport, "connected", False):
        return 0
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)


def serve(application: Any, host: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Serve until SIGTERM or Ctrl-C. `on_ready` is given the port, which matters if it was 0."""
    (endpoint,) = build_endpoint_description_strings(host=host, port=port)
    server: SiteServer = SiteServer(
        application,
        endpoints=[f"{endpoint}:backlog=1024"],
        # The cap on whole messages also binds those that we send, and a long game's view is
        # large. The consumer refuses a message that was pieced together from small frames.
        websocket_max_message_size=2048 * settings.MAX_GUESSES + 65536,
        websocket_max_frame_size=settings.MAX_MESSAGE_BYTES,
        ping_interval=90,  # Pages send heartbeats, so only a silent socket needs a ping.
        ready_callable=lambda: on_ready(server.listening_addresses[0][1]),
    )
    _allow_many_sockets()
    gc.freeze()  # What is loaded stays, and scanning it would stall a request for 100 ms.
    gc.set_threshold(20_000, 20, 100)  # Thousands of sockets make every full scan a long pause.
    server.run()
    if server.abort_start:
        raise CannotListen(getattr(server.failure, "strerror", server.failure))
    twisted_loop.run_until_complete(_end_remaining_tasks())


def _allow_many_sockets() -> None:
    """Each socket is an open file, and a shell usually allows only 1,024 of those."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


async def _end_remaining_tasks() -> None:
    """Tasks left running would hang the exit, or crash it."""
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    if tasks:
        await asyncio.wait(tasks, timeout=2)
