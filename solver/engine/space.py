"""Builds the `Space` of all codes for the kernels, and converts codes to and from its arrays."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from threading import Lock

import numpy as np

from solver.engine import refusals
from solver.engine.kernels.codes import (
    WIDTH,
    Space,
    arranged,
    masks_of,
    replies_seen,
    replies_to,
    runs_of,
    sizes_of,
)
from solver.engine.kernels.jit import Bytes, Ids
from solver.engine.rules import Code, Reply, Rules

_building = Lock()


def space_of(rules: Rules) -> Space:
    if not rules.is_usual:
        raise refusals.OnlyUsualRules
    # Without the lock, requests that arrive together would each build up to a million codes, and
    # only one copy would be kept.
    with _building if rules.total > 50_000 else nullcontext():
        return _build(rules)


@lru_cache(maxsize=12)
def _build(rules: Rules) -> Space:
    digits, values, places, tallies = arranged(
        _mixes(rules), rules.length, rules.total, rules.bars_zero
    )
    ids = np.arange(len(digits), dtype=np.int32)
    runs = runs_of(tallies, ids).copy()
    lowest_first = np.argsort(values[runs[:-1]]).astype(np.int32)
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
        runs=runs,
        mixes=tallies[runs[lowest_first]],
        mix_values=values[runs[lowest_first]],
        mix_runs=lowest_first,
    )


def _mixes(rules: Rules) -> Bytes:
    """Every mix: the symbols of a code, lowest first. The mixes are sorted by their tallies."""
    choose = combinations_with_replacement if rules.repeats else combinations
    chosen = np.array(list(choose(map(int, rules.alphabet), rules.length)), np.uint8)
    mixes = np.pad(chosen, [(0, 0), (0, WIDTH - rules.length)])
    return mixes[np.argsort(masks_of(mixes, rules.length)[1])]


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
    sizes = sizes_of(packed).tolist()
    return {Reply(*divmod(reply, 8)): size for reply, size in enumerate(sizes) if size}
