"""Live matches on loopback, speaking the real protocol. A turn is a guess and its reply.

python -m tests.benchmarks.load [--cluster] MATCHES [TURNS-A-SECOND ...]
"""

import argparse
import asyncio
import gc
import os
import resource
import time

import psutil

from tests.benchmarks.measure import report, scratch_server
from tests.support import services
from tests.support.bots import Table, seat_bots

ONE_ADDRESS = {"MAX_SOCKETS": "10000", "RATE_CREATE": "100000/minute"}


async def measure(table, bots, processes, rate, seconds):
    def cpu():
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    table.think = len(bots) / 2 / rate
    for bot in bots:
        bot.change_pace()
    await asyncio.sleep(8)
    table.latencies.clear()
    actions, drops, used, start = table.actions, table.drops, cpu(), time.monotonic()
    await asyncio.sleep(seconds)
    actions, elapsed = table.actions - actions, time.monotonic() - start
    report(
        f"{len(bots)} sockets, {rate} turns/s asked: a guess reaches the other seat",
        table.latencies,
    )
    memory = max(process.memory_info().rss for process in processes) / 1e6
    print(
        f"  {actions / 2 / elapsed:.1f} turns/s, {1000 * (cpu() - used) / actions:.2f} ms of CPU an"
        f" action, {memory:.0f} MB a process, {table.drops - drops + len(table.refusals)} errors",
        flush=True,
    )


async def run(servers, matches, rates, seconds):
    table = Table(think=1e6)
    bots = await asyncio.to_thread(seat_bots, table, [server.url for server in servers], matches)
    tasks = []
    for bot in bots:
        tasks.append(asyncio.create_task(bot.run()))
        await asyncio.sleep(0.015)
    async with asyncio.timeout(120):
        while table.actions < len(bots):  # Every seat has chosen its secret.
            await asyncio.sleep(0.2)
    if len(servers) == 1:
        # A core each, so that the clients' own work is not measured as the server's.
        first, *others = sorted(os.sched_getaffinity(0))
        for thread in psutil.Process(servers[0].process.pid).threads():
            os.sched_setaffinity(thread.id, [first])
        os.sched_setaffinity(0, others or [first])
    gc.disable()  # A pause of the clients' own would be measured as the server's.
    for rate in rates:
        await measure(table, bots, [psutil.Process(s.process.pid) for s in servers], rate, seconds)
    for task in tasks:
        task.cancel()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=int)
    parser.add_argument("rates", type=int, nargs="*", default=[50])
    parser.add_argument(
        "--cluster", action="store_true", help="PostgreSQL, Redis and two processes"
    )
    parser.add_argument("--seconds", type=int, default=30, help="at each rate")
    options = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    with (services.cluster if options.cluster else scratch_server)(**ONE_ADDRESS) as site:
        servers = site.servers if options.cluster else [site]
        asyncio.run(run(servers, options.matches, options.rates, options.seconds))


if __name__ == "__main__":
    main()
