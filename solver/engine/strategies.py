"""The ways to rank a guess by the reply groups that it makes."""

from enum import StrEnum

import numpy as np

from solver.engine.kernels.jit import Ints


class Strategy(StrEnum):
    MINIMAX = "minimax"
    ENTROPY = "entropy"
    MOST_PARTS = "most-parts"
    EXPECTED_SIZE = "expected-size"
    # Searches to the end of the game. Where it can look only one guess ahead, it acts as entropy.
    FEWEST = "fewest"


def weights_for(strategy: Strategy, codes: int) -> Ints:
    """The cost of a reply group, indexed by the group's size.

    Minimax gets an empty array, because only its largest group counts.
    """
    strategy = Strategy(strategy)  # Accepts a strategy's name too, and refuses any other value.
    if strategy is Strategy.MINIMAX:
        return np.empty(0, np.int64)
    sizes = np.arange(codes + 2, dtype=np.int64)
    if strategy is Strategy.MOST_PARTS:
        return np.maximum(sizes - 1, 0)
    if strategy in (Strategy.ENTROPY, Strategy.FEWEST):
        # Whole numbers add up the same in any order, so equal splits tie exactly.
        bits: Ints = np.rint(sizes * np.log2(np.maximum(sizes, 1)) * 2**16).astype(np.int64)
        return bits
    return sizes * sizes
