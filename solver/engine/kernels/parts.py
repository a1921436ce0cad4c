"""Counts the parts (reply groups) that each guess splits a few codes into, for all guesses.

Each code has a row of 16-bit lanes, one lane for each guess. The bit that is set in a lane stands
for the code's reply to that guess. When the rows of some codes are ORed together, the number of
bits in a lane is that guess's number of parts.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.engine.kernels.codes import Space
from solver.engine.kernels.jit import Ids, leaf, popcount, popcount16

REPLY_KINDS = 28  # The reply numbers that `reply_index` needs for six places.
BLOCK = 1024  # Guesses between chances to stop early.


class Rows(NamedTuple):
    """A cache of the codes' rows. Each is made when needed, and all are dropped when it is full."""

    # Indexed by row, plane and guess. A plane holds 16 replies, so codes of more than four places
    # need two planes.
    lanes: NDArray[np.uint16]
    row_of: Ids  # Each code's row, or -1. The last item is the number of rows in use.
    seen: NDArray[np.uint16]  # Scratch, for one block.
    parts: NDArray[np.uint16]  # For each guess, from the last call of `count_parts`.


def rows_for(space: Space, room: int) -> Rows:
    """An empty cache for as many rows as fit in `room` bytes. A row takes no memory until made."""
    guesses, planes = len(space.ids), 1 if space.length <= 4 else 2
    width = -(-guesses // BLOCK) * BLOCK if room else 0
    count = min(room // (2 * planes * width), guesses) if room else 0
    row_of = np.full(guesses + 1 if room else 1, -1, np.int32)
    row_of[-1] = 0
    return Rows(_aligned(count, planes, width), row_of, _aligned(BLOCK), _aligned(width))


def _aligned(*shape: int) -> NDArray[np.uint16]:
    """Zeros that start on a cache line. A load that straddles two lines takes twice as long."""
    size = math.prod(shape)
    spare = np.zeros(size + 32, np.uint16)
    return spare[-spare.ctypes.data % 64 // 2 :][:size].reshape(shape)


@leaf
def reply_index(places: int, tally: int, other_places: int, other_tally: int) -> int:
    """Numbers the replies from 0 with no gaps: under 15 for four places, and 28 for six."""
    shared = popcount(tally & other_tally)
    return (shared * (shared + 1) >> 1) + popcount(places & other_places)


@leaf
def _make_rows(space: Space, rows: Rows, codes: Ids) -> None:
    lanes, row_of, places, tallies = rows.lanes, rows.row_of, space.places, space.tallies
    missing = 0
    for code in codes:
        missing += row_of[code] < 0
    if row_of[-1] + missing > len(lanes):
        row_of[:] = -1
        row_of[-1] = 0
    for code in codes:
        if row_of[code] < 0:
            row = row_of[code] = row_of[-1]
            row_of[-1] += 1
            its_places, its_tally = places[code], tallies[code]
            for plane in range(lanes.shape[1]):
                lane = lanes[row, plane]
                for guess in range(len(places)):
                    reply = reply_index(its_places, its_tally, places[guess], tallies[guess])
                    lane[guess] = 1 << reply >> 16 * plane


@leaf
def count_parts(space: Space, rows: Rows, codes: Ids, enough: int) -> int:
    """The most parts that a guess makes. It stops early at a guess that makes `enough`."""
    _make_rows(space, rows, codes)
    lanes, row_of, seen, parts = rows
    most, last = np.uint16(0), len(codes) - 1
    # Numba need not test an unsigned index for being negative, so these loops can be vectorised.
    for block in range(lanes.shape[2] // BLOCK):
        start = np.uint64(block * BLOCK)
        for at in range(np.uint64(BLOCK)):
            parts[start + at] = 0
        for plane in range(lanes.shape[1]):
            for at in range(np.uint64(BLOCK)):
                seen[at] = 0
            for first in range(0, len(codes), 4):
                a, b = row_of[codes[first]], row_of[codes[min(first + 1, last)]]
                c, d = row_of[codes[min(first + 2, last)]], row_of[codes[min(first + 3, last)]]
                for at in range(np.uint64(BLOCK)):
                    lane = start + at
                    seen[at] |= (
                        lanes[a, plane, lane]
                        | lanes[b, plane, lane]
                        | lanes[c, plane, lane]
                        | lanes[d, plane, lane]
                    )
            for at in range(np.uint64(BLOCK)):
                parts[start + at] += popcount16(seen[at])
        for at in range(np.uint64(BLOCK)):
            most = max(most, parts[start + at])
        if most >= enough:
            break
    return int(most)
