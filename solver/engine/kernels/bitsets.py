"""The remaining codes as bit sets, so that one guess is scored against 64 codes at a time."""

from typing import NamedTuple

import numpy as np

from solver.engine.kernels.codes import SYMBOLS, WIDTH, Space
from solver.engine.kernels.jit import Ids, Ints, kernel, leaf, popcount

EMPTY = 63  # No tally has this bit, so its set is empty and can pad codes of under six places.


class BitSets(NamedTuple):
    """Bit i of every set stands for the ith remaining code."""

    codes: int
    places: Ints  # For each bit of `Space.places`, the codes that have it.
    tallies: Ints  # The same for `Space.tallies`.
    # Scratch, for the tally being tested: the set of codes in each class (each value of bulls plus
    # cows), and the size of each class.
    classes: Ints
    sizes: Ints
    # Scratch, for the guess being tested: each code's bulls, as three binary digits.
    bulls: Ints
    # Scratch, for the tally: how many codes of each class have each bit of `Space.places`.
    hits: Ints


@kernel
def bitsets_of(space: Space, codes: Ids) -> BitSets:
    words = (len(codes) + 63) // 64
    places = np.empty((64, words), np.int64)
    tallies = np.empty((64, words), np.int64)
    # One word of every set, kept close together in memory while it is filled.
    column = np.empty((2, 64), np.int64)
    for word in range(words):
        column[:], lanes = 0, 0
        end = min(64 * word + 64, len(codes))
        for index in range(64 * word, end):
            code, lane = codes[index], 1 << (index & 63)
            for position in range(space.length):
                column[0, np.uint64(SYMBOLS * position + space.digits[code, position])] |= lane
            # Neighbouring codes mostly share a tally, so a whole run is entered at once.
            lanes, tally = lanes | lane, space.tallies[code]
            if index + 1 == end or space.tallies[codes[index + 1]] != tally:
                while tally:
                    bit, tally = take_bit(tally)
                    column[1, bit] |= lanes
                lanes = 0
        for bit in range(64):
            places[bit, word], tallies[bit, word] = column[0, bit], column[1, bit]
    classes = np.empty((WIDTH + 1, words), np.int64)
    sizes = np.empty(WIDTH + 1, np.int64)
    bulls, hits = np.empty((3, words), np.int64), np.empty((WIDTH + 1, 64), np.int64)
    return BitSets(len(codes), places, tallies, classes, sizes, bulls, hits)


@leaf
def _lowest_bit(mask: int) -> int:
    return popcount(~mask & (mask - 1) & ((1 << EMPTY) - 1))


@leaf
def add_six(a: int, b: int, c: int, d: int, e: int, f: int) -> tuple[int, int, int]:
    """Add six bits in each of 64 lanes: the ones, twos and fours of every sum."""
    left, left_carry = a ^ b ^ c, a & b | c & (a ^ b)
    right, right_carry = d ^ e ^ f, d & e | f & (d ^ e)
    carry = left & right
    either = left_carry ^ right_carry
    return left ^ right, either ^ carry, left_carry & right_carry | carry & either


@leaf
def lanes_with(total: int, ones: int, twos: int, fours: int) -> int:
    """The lanes whose sum is `total`."""
    return (ones ^ (total & 1) - 1) & (twos ^ (total >> 1 & 1) - 1) & (fours ^ (total >> 2) - 1)


@leaf
def _bulls_in(space: Space, sets: BitSets, guess: int, word: int) -> tuple[int, int, int]:
    places, digits = sets.places, space.digits
    return add_six(
        places[digits[guess, 0], word],
        places[digits[guess, 1] + np.uint64(SYMBOLS), word],
        places[digits[guess, 2] + np.uint64(SYMBOLS * 2), word],
        places[digits[guess, 3] + np.uint64(SYMBOLS * 3), word],
        places[digits[guess, 4] + np.uint64(SYMBOLS * 4), word],
        places[digits[guess, 5] + np.uint64(SYMBOLS * 5), word],
    )


@leaf
def take_bit(mask: int) -> tuple[int, int]:
    return _lowest_bit(mask), mask & (mask - 1)


@leaf
def classify(sets: BitSets, tally: int, length: int) -> None:
    """Sort the codes into classes by bulls plus cows, the same for every guess with this tally."""
    a, tally = take_bit(tally)
    b, tally = take_bit(tally)
    c, tally = take_bit(tally)
    d, tally = take_bit(tally)
    e, tally = take_bit(tally)
    f, tally = take_bit(tally)
    held, sums, words = sets.tallies, sets.bulls, sets.tallies.shape[1]
    for w in range(words):
        sums[0, w], sums[1, w], sums[2, w] = add_six(
            held[a, w], held[b, w], held[c, w], held[d, w], held[e, w], held[f, w]
        )
    for shared in range(length + 1):
        size = 0
        for w in range(words):
            lanes = lanes_with(shared, sums[0, w], sums[1, w], sums[2, w])
            sets.classes[shared, w] = lanes
            size += popcount(lanes)
        sets.sizes[shared] = size
    # The unused lanes of the last word share nothing with any guess, but they are not codes.
    unused = -sets.codes & 63
    if unused:
        sets.classes[0, words - 1] &= (1 << (64 - unused)) - 1
        sets.sizes[0] -= unused


@leaf
def count_hits(sets: BitSets, tally: int, length: int, shared: int) -> None:
    """Fill `sets.hits` for one class, so that `total_bulls` works for any guess with this tally."""
    for symbol in range(SYMBOLS):
        if tally >> WIDTH * symbol & 1:
            for bit in range(symbol, SYMBOLS * length, SYMBOLS):
                hits = 0
                for w in range(sets.places.shape[1]):
                    hits += popcount(sets.places[bit, w] & sets.classes[shared, w])
                sets.hits[shared, bit] = hits


@leaf
def total_bulls(space: Space, sets: BitSets, guess: int, shared: int) -> int:
    """The sum of the bulls of all the codes in a class, found without a pass over the codes."""
    total = 0
    for position in range(space.length):
        total += sets.hits[shared, np.uint64(SYMBOLS * position + space.digits[guess, position])]
    return total


@leaf
def count_one_group(space: Space, sets: BitSets, guess: int, shared: int, bulls: int) -> int:
    """The size of a single reply group, in one pass that writes nothing."""
    size = 0
    for word in range(sets.places.shape[1]):
        ones, twos, fours = _bulls_in(space, sets, guess, word)
        size += popcount(lanes_with(bulls, ones, twos, fours) & sets.classes[shared, word])
    return size


@leaf
def add_bulls(space: Space, sets: BitSets, guess: int) -> None:
    """Work out every code's bulls, for `count_group`."""
    for w in range(sets.places.shape[1]):
        sets.bulls[0, w], sets.bulls[1, w], sets.bulls[2, w] = _bulls_in(space, sets, guess, w)


@leaf
def count_group(sets: BitSets, shared: int, bulls: int) -> int:
    size = 0
    for w in range(sets.places.shape[1]):
        lanes = lanes_with(bulls, sets.bulls[0, w], sets.bulls[1, w], sets.bulls[2, w])
        size += popcount(lanes & sets.classes[shared, w])
    return size
