"""The server's CPU for a move, as a multiple of the least that Django and Channels could use."""

import subprocess
import sys
from contextlib import contextmanager
from statistics import median

import psutil
from websockets.sync.client import connect

from tests.benchmarks.measure import scratch_server
from tests.support.bots import MISSES
from tests.support.seat import Seat, seated_pair

ROUNDS, GAMES, TURNS = 7, 25, 7
MOVES = GAMES * TURNS
ROOMY = {"RATE_PLAY": "100000/minute", "RATE_CREATE": "100000/minute"}


@contextmanager
def bare_server(folder):
    command = [sys.executable, "-m", "tests.benchmarks.bare", folder / "bare.sqlite3"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, f"http://127.0.0.1:{process.stdout.readline().strip()}"
        finally:
            process.terminate()


# Each of these gets ready, and returns the work that is measured and its number of moves.


def empty_views(url):
    http = Seat(url).http
    return lambda: [http.post("/", data={"code": "0123"}) for _ in range(MOVES)], MOVES


def guesses(url, path):
    players = [Seat(url).http for _ in range(GAMES)]
    for http in players:
        http.get(path)
        http.headers.update({"X-CSRFToken": http.cookies["csrftoken"], "HX-Request": "true"})

    def play():
        for turn, code in enumerate(MISSES[:TURNS], 1):
            for http in players:
                http.post(path, data={"action": "guess", "turn": turn, "code": code})

    return play, MOVES


def bare_frames(url, groups=iter(range(10**6))):  # noqa: B008
    address = f"{url.replace('http', 'ws')}/g{next(groups)}"
    sockets = [connect(address, proxy=None, compression=None).__enter__() for _ in "12"]

    def play():
        for _ in range(2 * MOVES):
            sockets[0].send("{}")
            [socket.recv() for socket in sockets]

    return play, 2 * MOVES


def online_actions(url):
    pairs = [seated_pair(url) for _ in range(GAMES // 2)]

    def play():
        for code in MISSES[:TURNS]:
            for pair in pairs:
                for guesser, scorer in (pair, pair[::-1]):
                    guesser.until("guess").guess(code)
                    scorer.until("reply").reply()

    return play, 4 * TURNS * len(pairs)


def cpu(process, work):
    play, moves = work
    before = sum(psutil.Process(process.pid).cpu_times()[:2])
    play()
    return (sum(psutil.Process(process.pid).cpu_times()[:2]) - before) / moves * 1000


def main():
    with (
        scratch_server(MAX_SOCKETS="1000", **ROOMY) as site,
        bare_server(site.folder) as (bare, bare_url),
    ):
        pairs = {
            "a solo guess": (lambda url: guesses(url, "/?variant=4"), empty_views),
            "a daily guess": (lambda url: guesses(url, "/daily/"), empty_views),
            "an online action": (online_actions, bare_frames),
        }
        for name, (ours, theirs) in pairs.items():
            # In turns, so that a slow spell of the machine falls on both.
            runs = [
                (cpu(site.process, ours(site.url)), cpu(bare, theirs(bare_url)))
                for _ in range(ROUNDS)
            ]
            own, least = map(median, zip(*runs, strict=True))
            ratio = median(own / least for own, least in runs)
            print(f"{name}: {own:.2f} ms against {least:.2f} ms, {ratio:.2f} times", flush=True)


if __name__ == "__main__":
    main()
