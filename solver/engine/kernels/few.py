"""Minimax (Knuth's rule) for at most 64 codes, so that a set of codes fits in one word.

Most positions in a game tree are this small. The keys are the same as those from `scan`. With so
few codes, the work depends on the number of tallies. So hopeless tallies are sifted out a block at
a time, lowest first.
"""

import numpy as np

from solver.engine.kernels.bitsets import add_six, lanes_with, take_bit
from solver.engine.kernels.codes import SYMBOLS, WIDTH, Space
from solver.engine.kernels.jit import Bytes, Ids, Ints, kernel, leaf, popcount
from solver.engine.kernels.keys import CANNOT_WIN, COST_SHIFT, NO_KEY
from solver.engine.kernels.symmetry import alike_in, tally_is_lowest

FEW = 64
BLOCK = 64  # Tallies that are sifted together.
# A census counts the codes that share 0, 1, 2, ... symbols with a tally, in one byte each.
TOP_BITS = 0x80808080808080


@leaf
def _overflow_at(limit: int) -> int:
    """A census's starting value, chosen so that a class that is too large sets its top bit.

    A class is too large if every split of it leaves a group of more than `limit` codes.
    """
    bias = 0
    for shared in range(WIDTH + 1):
        bias |= max(127 - limit * (shared + 1), 0) << 8 * shared
    return bias


@leaf
def _tightest(classes: Ints, limit: int) -> int:
    """The class that is hardest to split into groups of at most `limit`.

    The class that shares no symbol with the guess is skipped, because it cannot be split.
    """
    least = NO_KEY
    for shared in range(1, WIDTH + 1):
        least = min(least, limit * (shared + 2) - 2 * popcount(classes[shared]) << 8 | shared)
    return int(classes[least & 255])


@leaf
def _classify(held: Ints, tally: int, everyone: int, classes: Ints) -> None:
    a, tally = take_bit(tally)
    b, tally = take_bit(tally)
    c, tally = take_bit(tally)
    d, tally = take_bit(tally)
    e, tally = take_bit(tally)
    f, tally = take_bit(tally)
    ones, twos, fours = add_six(held[a], held[b], held[c], held[d], held[e], held[f])
    for shared in range(WIDTH + 1):
        classes[shared] = lanes_with(shared, ones, twos, fours) & everyone


@leaf
def _bulls(places: Ints, digits: Bytes, guess: int) -> tuple[int, int, int]:
    at = np.uint64(guess)  # An unsigned index needs no test for being negative.
    return add_six(
        places[digits[at, 0]],
        places[digits[at, 1] + np.uint64(SYMBOLS)],
        places[digits[at, 2] + np.uint64(SYMBOLS * 2)],
        places[digits[at, 3] + np.uint64(SYMBOLS * 3)],
        places[digits[at, 4] + np.uint64(SYMBOLS * 4)],
        places[digits[at, 5] + np.uint64(SYMBOLS * 5)],
    )


@leaf
def _largest_group(classes: Ints, ones: int, twos: int, fours: int) -> tuple[int, int]:
    """The size of the largest reply group, and the class that the group is in."""
    largest = 0
    for shared in range(WIDTH + 1):
        for bulls in range(shared + 1):
            size = popcount(lanes_with(bulls, ones, twos, fours) & classes[shared])
            largest = max(largest, size << 8 | shared)
    return largest >> 8, classes[largest & 255]


@leaf
def _limit(best: int, value: int) -> int:
    """The size of largest group with which a guess that cannot win still beats the key `best`."""
    return (best - 1 - (CANNOT_WIN | value)) >> COST_SHIFT


@leaf
def _best_among(
    digits: Bytes, values: Ids, start: int, end: int, places: Ints, classes: Ints, best: int
) -> int:
    """The best key among `best` and the guesses from `start` to `end`, taken as unable to win.

    The arguments are plain arrays because, given a `Space`, Numba would update the reference count
    of each of its arrays on every call.
    """
    suspect, guess = _tightest(classes, best >> COST_SHIFT), start
    while (guess < end) & (_limit(best, values[min(guess, end - 1)]) > 0):
        limit = _limit(best, values[guess])
        ones, twos, fours = _bulls(places, digits, guess)
        # A class that one guess splits badly is usually split badly by the next.
        under_two = suspect & ~(twos | fours)
        if max(popcount(under_two & ~ones), popcount(under_two & ones)) <= limit:
            cost, suspect = _largest_group(classes, ones, twos, fours)
            best = min(best, cost << COST_SHIFT | CANNOT_WIN | values[guess])
        guess += 1
    return best


@kernel
def minimax_key(space: Space, played: Bytes, remaining: Ids, enough: int | np.int64) -> int:
    """The best guess's key, or the first key found that is under `enough`."""
    # `places`, `held` and `classes` are as in `BitSets`, with one word for each set.
    scratch = np.zeros((7, BLOCK), np.int64)
    places, held, classes = scratch[0], scratch[1], scratch[2]
    tallies, census, mixes, runs = scratch[3], scratch[4], scratch[5], scratch[6]
    codes = len(remaining)
    everyone = (2 << (codes - 1)) - 1
    for index in range(codes):
        tally = tallies[index] = space.tallies[remaining[index]]
        for position in range(space.length):
            places[SYMBOLS * position + space.digits[remaining[index], position]] |= 1 << index
            bit, tally = take_bit(tally)
            held[bit] |= 1 << index

    best = NO_KEY
    for index in range(codes):
        _classify(held, tallies[index], everyone, classes)
        ones, twos, fours = _bulls(places, space.digits, remaining[index])
        cost = _largest_group(classes, ones, twos, fours)[0]
        best = min(best, cost << COST_SHIFT | space.values[remaining[index]])
        if best < enough:
            break
    if best >> COST_SHIFT == 1:
        return best

    alike, mix = alike_in(space, played, remaining), 0
    while mix < len(space.mixes) and _limit(best, space.mix_values[mix]):
        count, bias = 0, _overflow_at(_limit(best, space.mix_values[mix]))
        while count < BLOCK and mix < len(space.mixes):
            mixes[count], runs[count], census[count] = space.mixes[mix], space.mix_runs[mix], bias
            count, mix = count + tally_is_lowest(alike, space.mixes[mix]), mix + 1
        for index in range(codes):
            tally = tallies[index]
            for at in range(count):
                census[at] += 1 << (8 * popcount(mixes[at] & tally) & 63)
        for at in range(count):
            start, end = space.runs[runs[at]], space.runs[runs[at] + 1]
            if not census[at] & TOP_BITS and _limit(best, space.values[start]):
                _classify(held, mixes[at], everyone, classes)
                best = _best_among(space.digits, space.values, start, end, places, classes, best)
                if best < enough:
                    return best
    return best
