"""Plays a strategy against every remaining secret at once, by walking its tree of replies."""

import numpy as np

from solver.engine.kernels.codes import REPLIES, WIDTH, Space, partition
from solver.engine.kernels.few import FEW, minimax_key
from solver.engine.kernels.jit import Bytes, Ids, Ints, kernel, leaf
from solver.engine.kernels.keys import CANNOT_WIN, COST_SHIFT
from solver.engine.kernels.scan import best_key

DEEPEST = 64  # Turns. No game comes near this, because every guess that is played splits its codes.


@leaf
def _write_digits(value: int, length: int, digits: Bytes) -> None:
    for position in range(length - 1, -1, -1):
        value, digits[position] = divmod(value, 10)


@leaf
def _count_told_apart(found: Ints, turn: int, codes: int, could_win: bool) -> None:
    """Count the wins when the next guess gets a different reply from each code.

    That guess finds one code if it could win. The guess after it finds any other code.
    """
    found[turn + 1] += could_win
    found[turn + 2] += codes - could_win


@kernel
def play_out(space: Space, weights: Ints, played: Bytes, remaining: Ids) -> Ints:
    """How many secrets are found on each turn, counting the guesses already played."""
    found = np.zeros(DEEPEST, np.int64)
    path = np.zeros((DEEPEST, WIDTH), np.uint8)
    for turn in range(len(played)):
        for position in range(WIDTH):
            path[turn, position] = played[turn, position]
    # Depth first, so that `path[:turn]` always holds the guesses that led to the top position.
    stack = [(len(played), remaining)]
    while stack:
        turn, codes = stack.pop()
        # Of the guesses that tell every code apart, it makes no difference which one is played.
        perfect = (len(codes) * weights[1] if len(weights) else 1) + 1 << COST_SHIFT
        if len(codes) <= FEW and not len(weights):
            key = minimax_key(space, path[:turn], codes, perfect)
        else:
            key = best_key(space, weights, path[:turn], codes)
        if key < perfect:
            _count_told_apart(found, turn, len(codes), not key & CANNOT_WIN)
            continue
        _write_digits(key % CANNOT_WIN, space.length, path[turn])
        grouped, starts = partition(space, codes, path[turn : turn + 1])
        for reply in range(REPLIES):
            size = starts[reply + 1] - starts[reply]
            if reply == 8 * space.length:
                found[turn + 1] += size
            elif size > 2:
                stack.append((turn + 1, grouped[starts[reply] : starts[reply + 1]]))
            elif size:
                _count_told_apart(found, turn + 1, size, True)
    return found
