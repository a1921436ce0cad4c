"""Plays a strategy against every remaining secret at once, by walking its tree of replies."""

import numpy as np

from solver.engine.kernels.codes import REPLIES, WIDTH, Space, partition
from solver.engine.kernels.jit import Bytes, Ids, Ints, kernel, leaf
from solver.engine.kernels.keys import CANNOT_WIN
from solver.engine.kernels.scan import best_key

DEEPEST = 64  # Far beyond any game: every guess splits its codes.


@leaf
def _write_digits(value: int, length: int, digits: Bytes) -> None:
    for position in range(length - 1, -1, -1):
        value, digits[position] = divmod(value, 10)


@kernel
def play_out(space: Space, weights: Ints, played: Bytes, remaining: Ids) -> Ints:
    """How many secrets are found on each turn, counting the guesses already played."""
    found = np.zeros(DEEPEST, np.int64)
    path = np.zeros((DEEPEST, WIDTH), np.uint8)
    for turn in range(len(played)):
        for position in range(WIDTH):
            path[turn, position] = played[turn, position]
    # Depth first, so that `path[:turn]` is always the way to the position on top.
    stack = [(len(played), remaining)]
    while stack:
        turn, codes = stack.pop()
        if len(codes) <= 2:
            for later in range(len(codes)):
                found[turn + 1 + later] += 1
            continue
        guess = best_key(space, weights, path[:turn], codes) % CANNOT_WIN
        _write_digits(guess, space.length, path[turn])
        grouped, starts = partition(space, codes, path[turn : turn + 1])
        for reply in range(REPLIES):
            if reply == 8 * space.length:
                found[turn + 1] += starts[reply + 1] - starts[reply]
            elif starts[reply + 1] > starts[reply]:
                stack.append((turn + 1, grouped[starts[reply] : starts[reply + 1]]))
    return found
