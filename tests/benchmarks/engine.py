"""Knuth's rule on one core, with this checkout and with another commit, in one run.

python -m tests.benchmarks.engine [COMMIT]

Each version runs this file in its own folder, and compiles into an empty cache. A figure is the
best of three, since a shared machine only ever adds time.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from random import Random
from statistics import median


def timed(work, *arguments, times=3):
    def once():
        start = time.perf_counter()
        work(*arguments)
        return time.perf_counter() - start

    return min(once() for _ in range(times))


def measure():
    from solver.engine import warm
    from solver.engine.evaluate import evaluate
    from solver.engine.position import Position
    from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Rules, row_for
    from solver.engine.strategies import Strategy
    from solver.engine.suggest import suggest

    def good(position, _random):
        return suggest(position).best.guess

    def at_random(position, random):
        return position.rules.draw(random)

    def poor(position, random):
        """Two or three symbols, one of them filling most places."""
        rules = position.rules
        return "".join(random.choices(random.sample(rules.alphabet, 3), [6, 2, 1], k=rules.length))

    def games(rules):
        """The start, and unsolved positions after one to four guesses."""
        yield ()
        for play in (good, at_random, poor):
            random = Random(play.__name__)
            for number in range(120):
                secret, position = rules.draw(random), Position.of(rules)
                for _ in range(1 + number % 4):
                    if (guess := play(position, random)) != secret:
                        position = position.after(row_for(secret, guess))
                yield position.rows

    def advise(rules, rows):
        suggest(Position.of(rules, rows))

    million = Rules(10, 6, True)
    at_start = getattr(warm, "warm_up_pages", warm.warm_up)  # Version 1.1 has only one.
    yield "Compiling before the first page", timed(at_start, times=1)
    yield "Listing a million codes", timed(Position.of, million, times=1)
    for symbols, opening in ((8, "1234"), (10, "0123"), (8, "11223"), (10, "01234")):
        rules = Rules(symbols, len(opening), True)
        yield (
            f"Every secret of {rules.length} of {symbols}",
            timed(evaluate, rules, Strategy.MINIMAX, opening),
        )
    for name, rules in (("Classic", CLASSIC), ("4 digits", BULLS_AND_COWS), ("6 of 10", million)):
        seconds = [timed(advise, rules, rows) for rows in games(rules)]
        yield f"A suggestion in {name}, median", median(seconds)
        yield f"A suggestion in {name}, slowest", max(seconds)


def figures_in(root):
    with tempfile.TemporaryDirectory() as cache:
        settings = os.environ | {"NUMBA_CACHE_DIR": cache, "PYTHONPATH": str(root)}
        command = [sys.executable, "-P", __file__, "--measure"]
        return json.loads(subprocess.check_output(command, env=settings, cwd=root))


def main(commit=None):
    from tests.support.server import RELEASES, ROOT, check_out

    before, now = figures_in(check_out(commit or RELEASES[2])), figures_in(ROOT)
    for name, seconds in now.items():
        then = before[name]
        print(
            f"{name}: {then * 1e3:.1f} ms, now {seconds * 1e3:.1f} ms, ratio {seconds / then:.2f}"
        )


if __name__ == "__main__":
    if sys.argv[1:] == ["--measure"]:
        print(json.dumps(dict(measure())))
    else:
        main(*sys.argv[1:])
