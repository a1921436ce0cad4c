"""How long making a riddle takes, at each level, over 200 seeds."""

import time
from random import Random

from solver.engine.deduction import Level
from solver.engine.riddles import make_riddle
from solver.engine.rules import CLASSIC, Rules
from tests.benchmarks.measure import report

GAMES = {f"{n} digits": Rules(10, n, repeats=False) for n in (3, 4, 5)} | {"colours": CLASSIC}


def main():
    for name, rules in GAMES.items():
        make_riddle(rules, Level.EASY, Random(0))  # Loads the kernels and lists the codes.
        for level in Level:
            seconds = []
            for seed in range(200):
                start = time.perf_counter()
                make_riddle(rules, level, Random(seed))
                seconds.append(time.perf_counter() - start)
            report(f"{name}, {level}", seconds)


if __name__ == "__main__":
    main()
