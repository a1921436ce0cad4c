"""A guess in a game while the solver is swamped with its largest searches, and the memory used."""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from random import Random
from threading import Event

import httpx
import psutil

from tests.benchmarks.measure import percentile, report, scratch_server, time_guesses

ASKERS, LONGEST = 12, 60


def keep_asking(url, seed, stop):
    random, answers, deadline = Random(seed), [], time.monotonic() + LONGEST
    with httpx.Client(base_url=url, timeout=30) as client:
        while not stop.is_set() and time.monotonic() < deadline:
            text = "\n".join(f"{random.randrange(10**6):06} 1 1" for _ in range(2))
            body = {
                "symbols": 10,
                "length": 6,
                "repeats": True,
                "text": text,
                "strategy": "entropy",
            }
            answers.append(client.post("/api/v1/solve", json=body))
            stop.wait(0.25 if answers[-1].status_code != 200 else 0)
    return answers


def main():
    with (
        scratch_server(RATE_SEARCH="100000/minute") as server,
        ThreadPoolExecutor(ASKERS) as pool,
        ProcessPoolExecutor(1) as player,
    ):
        # The player has a process of their own, so that the askers do not slow their clock.
        idle, stop = player.submit(time_guesses, server.url).result(), Event()
        askers = [pool.submit(keep_asking, server.url, seed, stop) for seed in range(ASKERS)]
        time.sleep(2)
        swamped = player.submit(time_guesses, server.url).result()
        stop.set()
        answers = [answer for asker in askers for answer in asker.result()]
        report("a guess, idle", idle)
        report("a guess, swamped", swamped)
        for share in (0.5, 0.95):
            print(
                f"ratio at {share:.0%}: {percentile(swamped, share) / percentile(idle, share):.2f}"
            )
        report("a search, with its wait", [answer.elapsed.total_seconds() for answer in answers])
        print("answers:", dict(Counter(answer.status_code for answer in answers)))
        print(f"memory: {psutil.Process(server.process.pid).memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
