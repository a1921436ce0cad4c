"""The CPU time of reading 64,000 awkward characters, against that of 6,400."""

import time
from contextlib import suppress

from solver.engine.rules import CLASSIC
from solver.paste.game import BadLine, read_game
from tests.support import awkward

COLOURS = {"red": "1", "blue": "2"}


def cost(text, times):
    start = time.process_time()
    for _ in range(times):
        with suppress(BadLine):
            read_game(text, CLASSIC, COLOURS, in_colour=True)
    return (time.process_time() - start) / times


def main():
    for name in awkward.TEXTS:
        short, long = awkward.text(name, 6_400), awkward.text(name, 64_000)
        # In turns, so that a slow spell of the machine falls on both.
        runs = [(cost(short, 10), cost(long, 1)) for _ in range(7)]
        least_short, least_long = map(min, zip(*runs, strict=True))
        print(f"{name}: {least_long * 1000:.0f} ms, {least_long / least_short:.1f} times")


if __name__ == "__main__":
    main()
