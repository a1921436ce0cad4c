"""Scoring for any length, alphabet and kind of reply. It is slower than the bit masks.

Each symbol gets a tag that says which copy it is: 112 has a first 1, a second 1 and a first 2.
Bulls plus cows is then the number of tags that two codes share.
"""

import numpy as np
from numpy.typing import NDArray

from solver.engine.kernels.jit import Ints, kernel

Grid = NDArray[np.uint16]


@kernel
def _tagged(places: Grid) -> Grid:
    """The tag of each symbol. Both arrays have a row for each place and a column for each code."""
    tags = np.empty_like(places)
    for place in range(len(places)):
        for code in range(places.shape[1]):
            tag = places[place, code] * len(places)
            for earlier in range(place):
                tag += places[earlier, code] == places[place, code]
            tags[place, code] = tag
    return tags


@kernel
def reply_table(codes: Grid, guesses: Grid, tells_bulls: bool, tells_total: bool) -> Grid:
    """A table of numbered replies, with a row for each code and a column for each guess.

    A win is 0. `codes` and `guesses` each have a row for each place.
    """
    length, count = guesses.shape
    code_tags, guess_tags = _tagged(codes), _tagged(guesses)
    table = np.empty((codes.shape[1], count), np.uint16)
    bulls, total = np.empty(count, np.uint16), np.empty(count, np.uint16)
    for code in range(codes.shape[1]):
        for guess in range(count):
            bulls[guess] = total[guess] = 0
        for place in range(length):
            symbol, tag = codes[place, code], code_tags[place, code]
            for guess in range(count):
                bulls[guess] += guesses[place, guess] == symbol
            for other in range(length if tells_total else 0):
                for guess in range(count):
                    total[guess] += guess_tags[other, guess] == tag
        for guess in range(count):
            shared = total[guess]
            reply = (shared * (shared + 1) >> 1) + bulls[guess] if tells_bulls else shared
            table[code, guess] = 0 if bulls[guess] == length else reply + 1
    return table


@kernel
def costs_in(table: Grid, kinds: int, weights: Ints) -> Ints:
    """For each guess, twice its cost, plus 1 if it cannot win. See `weights_for`."""
    costs, sizes = np.empty(table.shape[1], np.int64), np.empty((16, kinds), np.int32)
    for start in range(0, len(costs), 16):
        width = min(16, len(costs) - start)
        sizes.fill(0)
        for code in range(len(table)):
            for lane in range(width):
                sizes[lane, table[code, start + lane]] += 1
        for lane in range(width):
            cost = 0
            for size in sizes[lane]:
                cost = cost + weights[size] if len(weights) else max(cost, size)
            costs[start + lane] = 2 * cost + (sizes[lane, 0] == 0)
    return costs
