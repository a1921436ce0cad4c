"""The ways to rank a guess by the reply groups that it makes."""

from enum import StrEnum

import numpy as np

from solver.engine.kernels.jit import Ints


class Strategy(StrEnum):
    MINIMAX = "minimax"
    ENTROPY = "entropy"
    MOST_PARTS = "most-parts"
    EXPECTED_SIZE = "expected-size"
    FEWEST = "fewest"  # Looks all the way ahead. Where it has to judge by one step, it is entropy.


def weights_for(strategy: Strategy, codes: int) -> Ints:
    """What a group of each size costs. Minimax has none: only its largest group counts."""
    strategy = Strategy(strategy)  # Its name will do, and anything else is refused.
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
