"""Codes as bit masks, so that scoring takes two ANDs and two popcounts.

`places` sets bit 10 * position + symbol. The bits that two codes share are the bulls.
`tally` sets bit 6 * symbol + n for copy n of a symbol, counting from 0. The bits that two codes
share are the bulls plus cows.
"""

from typing import NamedTuple

import numpy as np

from solver.engine.kernels.jit import Bytes, Ids, Ints, kernel, leaf, popcount

WIDTH = 6  # Places in the longest code. Shorter codes are padded.
SYMBOLS = 10
REPLIES = 64  # A reply is packed as 8 * bulls + cows.


class Space(NamedTuple):
    """Every code of some rules. A code's id is its index. Codes with equal tallies are adjacent."""

    length: int
    repeats: bool
    bars_zero: bool
    alphabet: int  # One bit per symbol.
    digits: Bytes
    values: Ids  # The code read as a decimal number, which is the order that breaks ties.
    places: Ints
    tallies: Ints
    ids: Ids
    runs: Ids  # The id at which each tally's run of codes starts, and then the number of codes.
    # Each tally once, sorted by its lowest code. The three arrays hold the tally, the value of that
    # code, and the tally's index in `runs`.
    mixes: Ints
    mix_values: Ids
    mix_runs: Ids


@kernel
def masks_of(digits: Bytes, length: int) -> tuple[Ints, Ints]:
    places = np.zeros(len(digits), np.int64)
    tallies = np.zeros(len(digits), np.int64)
    for code in range(len(digits)):
        for position in range(length):
            symbol = digits[code, position]
            places[code] |= 1 << (SYMBOLS * position + symbol)
            copies = popcount(tallies[code] >> (WIDTH * symbol) & 63)
            tallies[code] |= 1 << (WIDTH * symbol + copies)
    return places, tallies


@leaf
def next_order(order: Bytes, start: int, length: int) -> bool:
    """Step `order[start:length]` to its next arrangement; False after the last."""
    pivot = length - 2
    while pivot >= start and order[pivot] >= order[pivot + 1]:
        pivot -= 1
    if pivot < start:
        return False
    swap = length - 1
    while order[swap] <= order[pivot]:
        swap -= 1
    order[pivot], order[swap] = order[swap], order[pivot]
    for step in range(1, (length - pivot + 1) // 2):
        order[pivot + step], order[length - step] = order[length - step], order[pivot + step]
    return True


@kernel
def arranged(
    mixes: Bytes, length: int, total: int, bars_zero: bool
) -> tuple[Bytes, Ids, Ints, Ints]:
    """The digits, value, places and tally of every arrangement of each mix of symbols in turn."""
    digits, values = np.zeros((total, WIDTH), np.uint8), np.empty(total, np.int32)
    places, tallies = np.empty(total, np.int64), np.empty(total, np.int64)
    code, its_tallies = 0, masks_of(mixes, length)[1]
    for mix in range(len(mixes)):
        order, has_more = mixes[mix].copy(), True
        while has_more:
            if order[0] or not bars_zero:
                value = mask = 0
                for position in range(length):
                    digits[code, position] = order[position]
                    value = 10 * value + order[position]
                    mask |= 1 << (SYMBOLS * position + order[position])
                values[code], places[code], tallies[code] = value, mask, its_tallies[mix]
                code += 1
            has_more = next_order(order, 0, length)
    return digits, values, places, tallies


@leaf
def reply_of(space: Space, code: int, places: int, tally: int) -> int:
    bulls = popcount(space.places[code] & places)
    return 7 * bulls + popcount(space.tallies[code] & tally)


@kernel
def replies_to(space: Space, codes: Ids, places: int, tally: int) -> Bytes:
    """The packed reply that each of `codes` gives to one guess."""
    replies = np.empty(len(codes), np.uint8)
    for index in range(len(codes)):
        replies[index] = reply_of(space, codes[index], places, tally)
    return replies


@kernel
def sizes_of(packed: Bytes) -> Ints:
    """How many times each packed reply occurs."""
    # Four sets of counters, so that equal replies in a row do not wait on the same counter.
    sizes = np.zeros((4, REPLIES), np.int64)
    for index in range(len(packed)):
        sizes[index & 3, packed[index]] += 1
    sums = np.empty(REPLIES, np.int64)
    for reply in range(REPLIES):
        sums[reply] = sizes[0, reply] + sizes[1, reply] + sizes[2, reply] + sizes[3, reply]
    return sums


@kernel
def replies_seen(space: Space, places: int, tally: int) -> int:
    """A bit for each packed reply that some code gives to one guess."""
    seen = 0
    for code in range(len(space.ids)):
        seen |= 1 << reply_of(space, code, places, tally)
    return seen


@kernel
def partition(space: Space, codes: Ids, guess: Bytes) -> tuple[Ids, Ints]:
    """`codes` grouped by their reply to a guess, and where each reply's group starts."""
    places, tallies = masks_of(guess, space.length)
    replies = replies_to(space, codes, places[0], tallies[0])
    starts = np.zeros(REPLIES + 1, np.int64)
    for reply in replies:
        starts[reply + 1] += 1
    for reply in range(REPLIES):
        starts[reply + 1] += starts[reply]
    ends = starts.copy()
    grouped = np.empty_like(codes)
    for index in range(len(codes)):
        grouped[ends[replies[index]]] = codes[index]
        ends[replies[index]] += 1
    return grouped, starts


@kernel
def runs_of(tallies: Ints, codes: Ids) -> Ids:
    """The index at which each run of equal tallies starts, and then the number of codes."""
    runs = np.empty(len(codes) + 1, np.int32)
    count = 0
    for index in range(len(codes)):
        if index == 0 or tallies[codes[index]] != tallies[codes[index - 1]]:
            runs[count] = index
            count += 1
    runs[count] = len(codes)
    return runs[: count + 1]
