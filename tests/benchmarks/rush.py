"""15:00: visitors open the daily together and guess every 2 s or so, beside 50 live matches.

python -m tests.benchmarks.rush [--postgresql] [--against COMMIT] [VISITORS]
"""

import argparse
import asyncio
import gc
import re
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from random import Random

from tests.benchmarks.measure import report
from tests.support import services
from tests.support.bots import MISSES, Table, seat_bots
from tests.support.server import ROOT, Server, check_out

MATCHES, THINK = 50, 2
ONE_ADDRESS = {"RATE_PLAY": "1000000/minute", "RATE_CREATE": "100000/minute"}


class Visitor:
    """HTTP by hand: a client library would use more of the shared cores than the site does."""

    def __init__(self, port, seconds, statuses):
        self.port, self.seconds, self.statuses = port, seconds, statuses
        self.cookies = {}

    async def ask(self, name, body=""):
        cookies = "; ".join(map("=".join, self.cookies.items()))
        lines = [f"{'POST' if body else 'GET'} /daily/ HTTP/1.1", "Host: 127.0.0.1"]
        lines += [f"Cookie: {cookies}", "Accept-Encoding: gzip", f"Content-Length: {len(body)}"]
        if body:
            lines += ["Content-Type: application/x-www-form-urlencoded", "HX-Request: true"]
            lines += [f"X-CSRFToken: {self.cookies['csrftoken']}"]
        start = time.monotonic()
        self.writer.write("\r\n".join([*lines, "", body]).encode())
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        await self.reader.readexactly(int(re.search(r"(?i)content-length: (\d+)", head)[1]))
        self.cookies |= dict(re.findall(r"(?i)set-cookie: (\w+)=([^;]*)", head))
        status = int(head.split()[1])
        self.statuses[status] += 1
        self.seconds[name if status == 200 else f"{name}, turned away"].append(
            time.monotonic() - start
        )
        return status == 200

    async def play(self, random):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        while not await self.ask("the page"):
            await asyncio.sleep(5)
        for turn, code in enumerate(random.sample(MISSES, 50), 1):
            await asyncio.sleep(random.uniform(0.5, 1.5) * THINK)
            while not await self.ask("a daily guess", f"action=guess&turn={turn}&code={code}"):
                await asyncio.sleep(5)


async def run(server, visitors, duration):
    table = Table(think=THINK)
    bots = await asyncio.to_thread(seat_bots, table, [server.url], MATCHES)
    tasks = [asyncio.create_task(bot.run()) for bot in bots]
    await asyncio.sleep(4)
    table.latencies.clear()
    gc.disable()  # A pause of the clients' own would be measured as the server's.
    await asyncio.sleep(8)
    report("a match, before", table.latencies)
    table.latencies.clear()
    seconds, statuses = defaultdict(list), Counter()
    for number in range(visitors):
        visitor = Visitor(server.port, seconds, statuses)
        tasks.append(asyncio.create_task(visitor.play(Random(number))))
    ended, _going = await asyncio.wait(tasks, timeout=duration)
    report("a match, in the rush", table.latencies)
    for name, times in sorted(seconds.items()):
        report(name, times)
    print(f"statuses: {dict(statuses)}; sockets dropped: {table.drops}; refused: {table.refusals}")
    for task in ended:
        task.print_stack(limit=3)
    for task in tasks:
        task.cancel()


def measure(root, options):
    with ExitStack() as stack:
        server = Server(stack.enter_context(tempfile.TemporaryDirectory()), **ONE_ADDRESS)
        server.root = root
        if options.postgresql:
            server.env["DATABASE_URL"] = stack.enter_context(services.Postgres()).url
        asyncio.run(run(stack.enter_context(server), options.visitors, options.seconds))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("visitors", type=int, nargs="?", default=200)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--seconds", type=int, default=25)
    parser.add_argument("--against", metavar="COMMIT", help="take turns with this commit, twice")
    options = parser.parse_args()
    for root in [check_out(options.against), ROOT] * 2 if options.against else [ROOT]:
        print(f"\n{'This checkout' if root == ROOT else options.against}")
        measure(root, options)


if __name__ == "__main__":
    main()
