"""The first look at a set of codes: the least that it can cost, and the guesses worth trying."""

from typing import NamedTuple

import numpy as np

from solver.engine.kernels.candidates import FLOOR, GUESS, PROMISE, candidates
from solver.engine.kernels.codes import Space
from solver.engine.kernels.jit import Bytes, Ids, Ints, kernel, leaf, popcount
from solver.engine.kernels.keys import CANNOT_WIN, COST_SHIFT
from solver.engine.kernels.memo import UNSOLVED
from solver.engine.kernels.parts import REPLY_KINDS, Rows, count_parts, reply_index
from solver.engine.kernels.scan import best_key
from solver.engine.kernels.symmetry import guess_is_lowest, symmetry_of

NEVER = 1 << 40
ID_BITS = 20
FEW = 28  # Up to this many codes, a guess is judged well enough by how many groups it makes.
# Indexes into `Work.counters`. A step is about five microseconds.
STEPS, ENTRIES, WAS_CUT_OFF = range(3)


class Work(NamedTuple):
    """All that one search keeps from position to position."""

    width: int
    strict: bool  # Only a code that fits may be guessed.
    floors: Ints  # `floors[n]` is the least that n codes can cost.
    promise: Ints  # `promise[n]` is roughly what n codes really cost, in thousandths of a guess.
    played: Bytes  # The guesses that lead to the set in hand, for their symmetries.
    counters: Ints
    memo: Ints
    rows: Rows


@leaf
def _parts(space: Space, codes: Ids, guess: int) -> int:
    places, tallies, seen = space.places, space.tallies, 0
    for code in codes:
        seen |= 1 << reply_index(places[code], tallies[code], places[guess], tallies[guess])
    return popcount(seen)


@kernel
def first_look(space: Space, work: Work, codes: Ids, depth: int, turns: int) -> tuple[int, int]:
    """A floor from looking one guess ahead, and that guess if it is sure to reach the floor.

    Start from three guesses for each code. One code in each part (reply group) can be found by the
    second guess, which saves one. If the first guess wins, that saves one more. So n codes cost at
    least 3n - parts - wins.
    """
    size = len(codes)
    work.counters[STEPS] -= 1
    if turns < min(size, 2):
        return NEVER, UNSOLVED
    if size > FEW and not work.strict:
        return work.floors[size], UNSOLVED
    saved, best = 0, UNSOLVED
    for guess in codes:
        parts = _parts(space, codes, guess)
        if parts >= saved:
            saved, best = parts + 1, guess
            if parts == size:
                break
    if saved > size or (saved == size and turns > 2):
        return 3 * size - saved, best
    if work.strict:
        return max(3 * size - saved, work.floors[size]), UNSOLVED
    work.counters[STEPS] -= len(space.ids) // 5000
    if size > len(work.rows.lanes):
        key = best_key(space, work.floors, work.played[:depth], codes)
        work.counters[STEPS] -= len(space.ids) // 5000
        return size + (key >> COST_SHIFT) - (not key & CANNOT_WIN), UNSOLVED
    saved = max(saved, count_parts(space, work.rows, codes, size))
    if saved == size:
        for guess in range(len(space.ids)):
            if work.rows.parts[guess] == size:
                return 2 * size, guess
    return max(3 * size - saved, work.floors[size]), UNSOLVED


@kernel
def options(space: Space, work: Work, codes: Ids, depth: int, bound: int, wanted: int) -> Ints:
    """A row for each guess that might cost less than `bound`, in the form of `candidates`."""
    size, played, count = len(codes), work.played[:depth], 0
    if size > min(FEW, len(work.rows.lanes)) and not work.strict:
        work.counters[STEPS] -= 1 + len(space.ids) * (size + 64) // 50_000
        return candidates(space, work.floors, work.promise, played, codes, bound, wanted)
    guesses = np.empty(size if work.strict else len(space.ids), np.int32)
    if work.strict:
        symmetry = symmetry_of(space, played, codes, size > FEW)
        for code in codes:
            guesses[count] = code
            count += guess_is_lowest(space, symmetry, code)
    else:
        count_parts(space, work.rows, codes, size + 1)
        saved, needed = work.rows.parts, max(3 * size - bound, 1)
        for code in codes:
            saved[code] += 1
        for guess in range(len(guesses)):
            guesses[count] = guess
            count += saved[guess] > needed
    work.counters[STEPS] -= 1 + count * size // 2000
    return _weighed(space, work, codes, guesses[:count], bound)


@kernel
def _weighed(space: Space, work: Work, codes: Ids, guesses: Ids, bound: int) -> Ints:
    places, tallies, floors, promise = space.places, space.tallies, work.floors, work.promise
    found, count = np.empty((len(guesses), 3), np.int64), 0
    sizes = np.zeros(REPLY_KINDS, np.int64)
    win = reply_index(places[0], tallies[0], places[0], tallies[0])
    for guess in guesses:
        for code in codes:
            sizes[reply_index(places[code], tallies[code], places[guess], tallies[guess])] += 1
        floor, weight = len(codes), 0
        for reply in range(win):
            floor += floors[sizes[reply]]
            weight += promise[sizes[reply]]
            sizes[reply] = 0
        found[count, FLOOR], found[count, PROMISE], found[count, GUESS] = floor, weight, guess
        count += floor < bound
    return found[:count]


@kernel
def most_promising_first(found: Ints) -> Ints:
    """The indexes of the rows from `options`, most promising first. The lowest id breaks ties."""
    ranks = np.empty(len(found), np.int64)
    for at in range(len(found)):
        ranks[at] = found[at, PROMISE] << ID_BITS | found[at, GUESS]
    return np.argsort(ranks)
