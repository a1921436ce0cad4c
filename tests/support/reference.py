"""The plainest solver: no masks, no pruning, no symmetry. The kernels must agree with it."""

import itertools
import json
import math
from collections import Counter
from pathlib import Path

from solver.engine.rules import Row, Rules


def cases(name):
    return json.loads((Path(__file__).parents[1] / "cases" / f"{name}.json").read_text("utf-8"))


def rules_of(case):
    return Rules(case["symbols"], case["length"], case["repeats"])


def rows_of(case):
    return [Row(**row) for row in case["rows"]]


def score(secret, guess):
    """Cross off the bulls, then each cow as it is found."""
    misses = [
        (hidden, tried) for hidden, tried in zip(secret, guess, strict=True) if hidden != tried
    ]
    unmatched = [hidden for hidden, _ in misses]
    cows = 0
    for _, tried in misses:
        if tried in unmatched:
            unmatched.remove(tried)
            cows += 1
    return len(secret) - len(misses), cows


def all_codes(rules):
    return [
        "".join(code)
        for code in itertools.product(rules.alphabet, repeat=rules.length)
        if (rules.repeats or len(set(code)) == len(code)) and (rules.leading_zero or code[0] != "0")
    ]


def fitting(rules, rows):
    return [
        code
        for code in all_codes(rules)
        if all(score(code, guess) == (bulls, cows) for guess, bulls, cows in rows)
    ]


COSTS = {
    "minimax": max,
    "most-parts": lambda sizes: -len(sizes),
    "expected-size": lambda sizes: sum(size * size for size in sizes),
    # The product of size ** size is least where the entropy is greatest. Unlike the entropy, the
    # product is an integer, so it compares exactly.
    "entropy": lambda sizes: math.prod(size**size for size in sizes),
}


def best_guess(guesses, remaining, strategy="minimax"):
    def rank(guess):
        sizes = list(Counter(score(code, guess) for code in remaining).values())
        return COSTS[strategy](sizes), guess not in remaining, guess

    return min(guesses, key=rank)
