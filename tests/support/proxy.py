"""A bad network, on loopback: it delays, stalls, and drops requests or their answers."""

import asyncio
import threading
from contextlib import suppress

DROP_REQUEST, DROP_ANSWER, STALL = "drop the request", "drop the answer", "stall"
STALL_SECONDS = 1.5


class Proxy:
    """`faults` yields a fault for each POST or socket frame in turn. None lets one through."""

    def __init__(self, target):
        self.target, self.delay, self.is_down = target, 0, False
        self.faults, self.done, self.bytes_down = iter(()), [], 0
        self.writers = set()
        self.loop = asyncio.new_event_loop()

    def __enter__(self):
        listen = asyncio.start_server(self.connect, "127.0.0.1", 0)
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self.listener = asyncio.run_coroutine_threadsafe(listen, self.loop).result()
        self.port = self.listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def __exit__(self, *_):
        async def stop():
            self.listener.close()
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            for writer in list(self.writers):
                writer.transport.abort()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        asyncio.run_coroutine_threadsafe(stop(), self.loop).result()
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()

    def cut(self):
        async def drop_all():
            for writer in list(self.writers):
                writer.transport.abort()

        self.is_down = True
        asyncio.run_coroutine_threadsafe(drop_all(), self.loop).result()

    def mend(self):
        self.is_down, self.delay, self.faults = False, 0, iter(())

    async def connect(self, from_browser, to_browser):
        if self.is_down:
            return to_browser.transport.abort()
        try:
            from_site, to_site = await asyncio.open_connection("127.0.0.1", self.target)
        except OSError:  # The test has stopped the site.
            return to_browser.transport.abort()
        self.writers |= {to_browser, to_site}
        link = {"is_socket": False, "drops_answer": False}
        ways = [
            asyncio.ensure_future(self.up(from_browser, to_browser, to_site, link)),
            asyncio.ensure_future(self.down(from_site, to_browser, link)),
        ]
        with suppress(asyncio.CancelledError):  # Python 3.11 logs a handler that is cancelled.
            await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
        for way, writer in zip(ways, (to_browser, to_site), strict=True):
            way.cancel()
            writer.close()
            self.writers.discard(writer)
        return None

    async def up(self, from_browser, to_browser, to_site, link):
        with suppress(OSError):
            while data := await from_browser.read(1 << 16):
                is_move = link["is_socket"] or data.startswith(b"POST ")
                link["is_socket"] |= b"upgrade: websocket" in data.lower()
                if fault := is_move and next(self.faults, None):
                    self.done.append(fault)
                if fault == DROP_REQUEST:
                    return
                link["drops_answer"] |= fault in (DROP_ANSWER, STALL)
                # Cut the browser off, so that it tries again. The first request then reaches the
                # site late.
                if fault == STALL:
                    data += await _rest(from_browser)
                    to_browser.transport.abort()
                    await asyncio.sleep(STALL_SECONDS)
                    to_site.write(data)
                    await asyncio.sleep(0.3)
                    return
                if is_move or data.startswith(b"GET "):
                    await asyncio.sleep(self.delay)
                to_site.write(data)

    async def down(self, from_site, to_browser, link):
        with suppress(OSError):
            while (data := await from_site.read(1 << 16)) and not link["drops_answer"]:
                self.bytes_down += len(data)
                to_browser.write(data)


async def _rest(reader):
    """Reads a request's body, which may arrive just after its headers."""
    try:
        return await asyncio.wait_for(reader.read(1 << 16), 0.05)
    except TimeoutError:
        return b""
