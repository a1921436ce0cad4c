"""The memo: a hash table of what the search has learnt about each set of codes.

A set's key is the 64-bit sum of its codes' scrambled ids. Among ten million sets, the chance that
any two share a key is about three in a million.
"""

import numpy as np

from solver.engine.kernels.jit import Ints, kernel, leaf

KEY, COST, BEST = 0, 1, 2  # The columns. A key of 0 is a free slot.
UNSOLVED = -1  # In place of a best guess, while the cost is only a floor.


@leaf
def scrambled(number: int) -> int:
    """Steele, Lea and Flood's SplitMix."""
    bits = np.uint64(number + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64(bits ^ bits >> np.uint64(31))  # type: ignore[return-value]


@leaf
def slot_for(memo: Ints, key: int) -> int:
    """The slot that holds this key, or else the free one where it belongs."""
    last = len(memo) - 1
    slot = key >> 8 & last
    while memo[slot, KEY] != key and memo[slot, KEY] != 0:
        slot = (slot + 1) & last
    return slot


@kernel
def enlarged(memo: Ints) -> Ints:
    larger = np.zeros((4 * len(memo), 3), np.int64)
    for old in range(len(memo)):
        if memo[old, KEY] != 0:
            slot = slot_for(larger, memo[old, KEY])
            for column in range(3):
                larger[slot, column] = memo[old, column]
    return larger
