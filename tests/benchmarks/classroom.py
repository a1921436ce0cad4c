"""From a player's guess to its row reaching the setter, with a class behind one address.

python -m tests.benchmarks.classroom [--cluster] [PLAYERS]
"""

import argparse
import json
import threading
import time
from contextlib import ExitStack, suppress
from random import Random

from tests.benchmarks.measure import report, scratch_server
from tests.support import services
from tests.support.watcher import Watcher

TURNS, THINK = 8, 4


def play(guess, codes, random, sent_at):
    for turn, code in enumerate(codes, 1):
        time.sleep(random.uniform(0.25, 1.75) * THINK)
        sent_at[code] = time.monotonic()
        assert guess(turn, code).status_code == 200


def watch(watcher, socket, sent_at, moves):
    """As the page does: one request at a time, for all who have moved meanwhile."""
    seconds = {}
    while len(seconds) < moves:
        frames = [socket.recv(30)]
        with suppress(TimeoutError):
            while True:
                frames.append(socket.recv(0))
        for code in watcher.guesses_of({json.loads(frame)["member"] for frame in frames}):
            seconds.setdefault(code, time.monotonic() - sent_at[code])
    return list(seconds.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="?", default=40)
    parser.add_argument("--cluster", action="store_true", help="players on a second server")
    options = parser.parse_args()
    with ExitStack() as stack:
        if options.cluster:
            urls = stack.enter_context(services.cluster()).urls
        else:
            urls = [stack.enter_context(scratch_server()).url]
        watcher, sent_at = Watcher(urls[0]), {}
        codes = (f"{n}" for n in range(1234, 10_000) if len(set(f"{n}")) == 4)
        players = [watcher.pupil(urls[-1], f"P{n}") for n in range(options.players)]
        sockets = [watcher.listen("") for _ in players] + [watcher.listen()]
        for number, guess in enumerate(players):
            own = [next(codes) for _ in range(TURNS)]
            threading.Thread(target=play, args=[guess, own, Random(number), sent_at]).start()
        report("a move", watch(watcher, sockets[-1], sent_at, TURNS * len(players)))


if __name__ == "__main__":
    main()
