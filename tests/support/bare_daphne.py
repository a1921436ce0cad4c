"""A tiny application, served by stock Daphne or by Daphne with the site's patches.

python -m tests.support.bare_daphne stock|patched
"""

import asyncio
import logging
import sys

from daphne.server import Server, twisted_loop
from django.conf import settings

from config.hosting.daphne import PatchedServer

START = {"type": "http.response.start", "status": 200}
MEGABYTE = "x" * 2**20
left_running = []


async def answer_request(path, receive, send):
    size, more = 0, True
    while more:
        message = await receive()
        size, more = size + len(message["body"]), message["more_body"]
    if path == "/private-link":
        await asyncio.sleep(60)
    await send(START)
    if path == "/fails":
        await send({"type": "http.response.body", "body": b"half", "more_body": True})
        raise ValueError
    for number in range(1, 51) if path == "/flood" else ():
        await send({"type": "http.response.body", "body": MEGABYTE.encode(), "more_body": True})
        print(f"download: {number} MB", flush=True)
    left_running.append(asyncio.create_task(asyncio.sleep(600)))
    await send({"type": "http.response.body", "body": str(size).encode()})


async def answer_socket(path, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    if path == "/late":
        await send({"type": "websocket.close"})
        try:
            await send({"type": "websocket.send", "text": "too late"})
        except Exception:
            print("late: raised", flush=True)
        else:
            print("late: dropped", flush=True)
    while (await receive())["type"] == "websocket.receive":
        for _ in range(50):
            await send({"type": "websocket.send", "text": MEGABYTE})


async def application(scope, receive, send):
    answer = answer_request if scope["type"] == "http" else answer_socket
    await answer(scope["path"], receive, send)


if __name__ == "__main__":
    settings.configure(MAX_WORDS_BYTES=1000, MAX_UNSENT_BYTES=100_000)
    logging.basicConfig()
    server = {"stock": Server, "patched": PatchedServer}[sys.argv[1]](
        application,
        endpoints=["tcp:port=0:interface=127.0.0.1"],
        application_close_timeout=0,
        websocket_max_message_size=0,
        websocket_max_frame_size=1000,
        ready_callable=lambda: print(
            f"ready at http://127.0.0.1:{server.listening_addresses[0][1]}/", flush=True
        ),
    )
    server.run()
    print(f"has tasks left: {bool(asyncio.all_tasks(twisted_loop))}")
