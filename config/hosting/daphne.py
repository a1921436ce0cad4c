"""Runs Daphne, and holds all of the site's patches to Daphne.

`tests/config/hosting/test_daphne.py` shows, for each patch, that Daphne still needs it.
"""

import asyncio
import gc
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

# Importing daphne.server installs Twisted's reactor, so it comes before the rest of Daphne.
from daphne.server import Server, twisted_loop  # isort: skip
from autobahn.exception import Disconnected
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from django.conf import settings


class PatchedRequest(WebRequest):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """Turns off Twisted's form parsing, which is unused and refuses a broken form silently."""
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def handleContentChunk(self, data: bytes) -> None:
        """Keeps just enough of an oversized body for the site to refuse it. Daphne keeps it all."""
        room = settings.MAX_WORDS_BYTES + 1 - self.content.tell()
        super().handleContentChunk(data[:room])

    def handle_exception(self, exception: BaseException) -> None:
        """Cuts off a download that fails halfway. Daphne leaves it hanging."""
        try:
            super().handle_exception(exception)
        except ValueError:  # Daphne tried to begin a second response.
            self.transport.abortConnection()


class PatchedServer(Server):  # type: ignore[misc]
    def run(self) -> None:
        """Ends the tasks that Daphne leaves running, which would hang the exit or crash it."""
        logging.getLogger("daphne.server").addFilter(without_address)
        super().run()
        if tasks := asyncio.all_tasks(twisted_loop):
            for task in tasks:
                task.cancel()
            twisted_loop.run_until_complete(asyncio.wait(tasks, timeout=2))

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        # Send a close code to a socket whose frame is too large. Daphne would just hang up.
        self.ws_factory.setProtocolOptions(failByDrop=False)
        build = self.http_factory.buildProtocol

        def build_patched(address: Any) -> Any:
            protocol = build(address)
            protocol.requestFactory = PatchedRequest
            return protocol

        self.http_factory.buildProtocol = build_patched

    async def handle_reply(self, protocol: Any, message: Any) -> None:
        """Limits the unsent data that is buffered for a slow client. Daphne buffers any amount."""
        if (transport := protocol.transport) is not None:
            # With more than this many bytes unsent, Twisted sets `producerPaused`.
            transport.bufferSize = settings.MAX_UNSENT_BYTES
        with suppress(Disconnected):  # Daphne raises this while a socket is closing.
            await super().handle_reply(protocol, message)
        if message["type"] == "websocket.send" and _is_behind(transport):
            transport.abortConnection()  # The page reconnects, and asks what it has missed.
        while message.get("more_body") and _is_behind(transport):
            await asyncio.sleep(0.05)


def _is_behind(transport: Any) -> bool:
    return bool(transport and transport.connected and transport.producerPaused)


def without_address(record: logging.LogRecord) -> bool:
    """One of Daphne's warnings quotes a request's address, which may be a private link."""
    if "took too long" in str(record.msg):
        record.msg, record.args = "A request outlasted its visitor, and was ended.", ()
    return True


def serve(application: Any, host: str, port: int, on_ready: Callable[[int], None]) -> bool:
    """Serves until SIGTERM or Ctrl-C. Returns False if the server could not listen.

    `on_ready` is called with the port once the server is listening.
    """
    (endpoint,) = build_endpoint_description_strings(host=host, port=port)
    server: PatchedServer = PatchedServer(
        application,
        endpoints=[f"{endpoint}:backlog=1024"],
        # The message limit also applies to messages that we send, so it has to fit the view of a
        # long game. Incoming messages are held to MAX_MESSAGE_BYTES in two places: the frame limit
        # here, and the consumer, which refuses a large message made of small frames.
        websocket_max_message_size=2048 * settings.MAX_GUESSES + 65536,
        websocket_max_frame_size=settings.MAX_MESSAGE_BYTES,
        ping_interval=90,  # Pages send heartbeats, so only a silent socket needs a ping.
        ready_callable=lambda: on_ready(server.listening_addresses[0][1]),
    )
    _allow_many_sockets()
    # The objects loaded so far are never freed, so keep the garbage collector from scanning them.
    # That scan would stall a request for 100 ms.
    gc.freeze()
    # Collect less often, because with thousands of sockets each full scan is a long pause.
    gc.set_threshold(20_000, 20, 100)
    server.run()
    return not server.abort_start


def _allow_many_sockets() -> None:
    """Each socket is an open file, and a shell usually allows only 1,024 of those."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
