"""Every code of some rules, in the form that the kernels take, and the way there and back."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from functools import lru_cache
from threading import Lock

import numpy as np

from solver.engine.kernels.codes import WIDTH, Space, masks_of, replies_seen, replies_to, runs_of
from solver.engine.kernels.jit import Bytes, Ids
from solver.engine.rules import Code, Reply, Rules

_building = Lock()


def space_of(rules: Rules) -> Space:
    # Requests that arrive together would each build a million codes, and keep one copy.
    with _building if rules.total > 50_000 else nullcontext():
        return _build(rules)


@lru_cache(maxsize=12)
def _build(rules: Rules) -> Space:
    digits = _all_digits(rules)
    places, tallies = masks_of(digits, rules.length)
    order = np.argsort(tallies, kind="stable")
    digits, places, tallies = digits[order], places[order], tallies[order]
    values = np.zeros(len(digits), np.int32)
    for position in range(rules.length):
        values *= 10
        values += digits[:, position]
    ids = np.arange(len(digits), dtype=np.int32)
    return Space(
        length=rules.length,
        repeats=rules.repeats,
        bars_zero=rules.bars_zero,
        alphabet=sum(1 << int(symbol) for symbol in rules.alphabet),
        digits=digits,
        values=values,
        places=places,
        tallies=tallies,
        ids=ids,
        runs=runs_of(tallies, ids).copy(),
    )


def _all_digits(rules: Rules) -> Bytes:
    """The legal codes in ascending order, built a place at a time."""
    alphabet = np.array([int(symbol) for symbol in rules.alphabet], np.uint8)
    digits = np.zeros((1, WIDTH), np.uint8)
    for position in range(rules.length):
        choices = alphabet[1:] if position == 0 and rules.bars_zero else alphabet
        digits = np.repeat(digits, len(choices), axis=0)
        digits[:, position] = np.resize(choices, len(digits))
        if not rules.repeats:
            digits = digits[(digits[:, :position] != digits[:, [position]]).all(axis=1)]
    return digits


def digits_of(codes: Sequence[Code]) -> Bytes:
    digits = [[int(symbol) for symbol in code.ljust(WIDTH, "0")] for code in codes]
    return np.array(digits, np.uint8).reshape(len(codes), WIDTH)


def codes_of(space: Space, values: Iterable[int]) -> list[Code]:
    return [f"{value:0{space.length}}" for value in values]


def replies(space: Space, codes: Ids, guess: Code) -> Bytes:
    """The packed reply that each of `codes` gives to `guess`."""
    places, tallies = masks_of(digits_of([guess]), space.length)
    return replies_to(space, codes, places[0], tallies[0])


def is_possible(space: Space, guess: Code, reply: Reply) -> bool:
    places, tallies = masks_of(digits_of([guess]), space.length)
    return bool(replies_seen(space, places[0], tallies[0]) >> pack(reply) & 1)


def pack(reply: Reply) -> int:
    return 8 * reply.bulls + reply.cows


def count_replies(packed: Bytes) -> dict[Reply, int]:
    sizes = np.bincount(packed).tolist()
    return {Reply(*divmod(reply, 8)): size for reply, size in enumerate(sizes) if size}
