"""Counts, suggestions and memory at the edges of what the solver takes.

python -m tests.benchmarks.family
"""

import resource
import string
import time
from random import Random

from solver.engine.position import Position
from solver.engine.rules import Row, Rules, Told
from solver.engine.suggest import suggest
from solver.engine.warm import warm_up_for
from solver.engine.wide.long_puzzles import find_codes
from tests.support.reference import cases

SECONDS = 2  # The default of SUGGESTION_SECONDS.


def games(random):
    yield "8 places of 10", Rules(10, 8, True)
    yield "8 of 10, bulls only", Rules(10, 8, True, reply=Told.BULLS)
    yield "7 of 16, no repeats", Rules(16, 7, False)
    yield "6 of 16, the total only", Rules(16, 6, True, reply=Told.TOTAL)
    words = ("".join(random.choices(string.ascii_uppercase, k=16)) for _ in range(20_000))
    yield "20,000 words of 16 letters", Rules.of_words(words)


def timed(work, *arguments):
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def advise(position):
    deadline = time.monotonic() + SECONDS
    return suggest(position, out_of_time=lambda: time.monotonic() > deadline)


def main():
    random = Random(1)
    for name, rules in games(random):
        warm_up_for(rules, searches=False)
        secret, rows, counts, suggestions = rules.draw(random), [], [], []
        for _ in range(6):
            position, seconds = timed(Position.of, rules, rows)
            counts.append(seconds)
            suggestions.append(timed(advise, position)[1])
            rows.append(Row(guess := rules.draw(random), *rules.reply_to(secret, guess)))
        print(f"{name}: a count {max(counts):.2f} s, a suggestion {max(suggestions):.2f} s")

    puzzle = cases("family")[-1]
    rules = Rules(puzzle["symbols"], puzzle["length"], True, reply=Told.BULLS)
    rows = [rules.row_of(row["guess"], row["bulls"]) for row in puzzle["rows"]]
    found, seconds = timed(find_codes, rules, rows, 100, lambda: False)
    print(f"{rules.length} digits and {len(rows)} rows: {found} in {seconds:.2f} s")
    print(f"Memory at most: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")


if __name__ == "__main__":
    main()
