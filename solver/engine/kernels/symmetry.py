"""Guesses that must split the remaining codes alike, so that only the lowest needs testing."""

from typing import NamedTuple

import numpy as np

from solver.engine.kernels.codes import SYMBOLS, WIDTH, Space, next_order
from solver.engine.kernels.jit import Bytes, Ids, kernel, leaf

FIXED, UNPLAYED, ABSENT = 0, 1, 2
UNSET = 255


class Symmetry(NamedTuple):
    # Pairs of a reordering of places and a renaming of symbols that leave every played guess as
    # it is. The first pair changes nothing.
    orders: Bytes
    renamings: Bytes
    # Unplayed symbols are interchangeable, and so are symbols that no remaining code holds.
    kinds: Bytes
    # For each kind, the lowest symbol that its first, second, ... member in a guess can become.
    lowest: Bytes


@leaf
def _find_renaming(space: Space, played: Bytes, order: Bytes, renaming: Bytes) -> bool:
    """Fill in the renaming that undoes `order` on every played guess, if there is one."""
    for symbol in range(SYMBOLS):
        renaming[symbol] = UNSET
    if space.bars_zero:
        renaming[0] = 0
    for guess in range(len(played)):
        for position in range(space.length):
            old, new = played[guess, order[position]], played[guess, position]
            if renaming[old] != UNSET and renaming[old] != new:
                return False
            renaming[old] = new
    for symbol in range(SYMBOLS):
        if renaming[symbol] == UNSET:
            renaming[symbol] = symbol
    return True


@kernel
def _kinds_of(space: Space, played: Bytes, remaining: Ids) -> tuple[Bytes, Bytes]:
    held = 0
    for code in remaining:
        held |= space.tallies[code]
    tried = 0
    for guess in range(len(played)):
        for position in range(space.length):
            tried |= 1 << played[guess, position]

    kinds = np.zeros(SYMBOLS, np.uint8)
    lowest = np.zeros((3, SYMBOLS), np.uint8)
    members = np.zeros(3, np.int64)
    for symbol in range(1 if space.bars_zero else 0, SYMBOLS):
        if not space.alphabet >> symbol & 1:
            continue
        if not held >> (WIDTH * symbol) & 1:
            kinds[symbol] = ABSENT
        elif not tried >> symbol & 1:
            kinds[symbol] = UNPLAYED
        lowest[kinds[symbol], members[kinds[symbol]]] = symbol
        members[kinds[symbol]] += 1
    if space.repeats:
        # An absent symbol scores nothing, so one of them can stand in for all.
        for member in range(SYMBOLS):
            lowest[ABSENT, member] = lowest[ABSENT, 0]
    return kinds, lowest


@kernel
def symmetry_of(space: Space, played: Bytes, remaining: Ids, reorder: bool | np.bool_) -> Symmetry:
    """What the played guesses leave interchangeable; symbols only, unless `reorder`."""
    room = 720 if reorder else 1
    orders = np.empty((room, WIDTH), np.uint8)
    renamings = np.empty((room, SYMBOLS), np.uint8)
    order = np.empty(WIDTH, np.uint8)
    for position in range(WIDTH):
        order[position] = position
    count = 0
    while True:
        if _find_renaming(space, played, order, renamings[count]):
            for position in range(WIDTH):
                orders[count, position] = order[position]
            count += 1
        if not reorder or not next_order(order, 1 if space.bars_zero else 0, space.length):
            break
    kinds, lowest = _kinds_of(space, played, remaining)
    return Symmetry(orders[:count], renamings[:count], kinds, lowest)


@leaf
def tally_is_lowest(symmetry: Symmetry, tally: int) -> bool:
    """Whether a tally takes the lowest symbols of each interchangeable kind."""
    seen = 0  # Four bits for each kind.
    for symbol in range(SYMBOLS):
        kind = symmetry.kinds[symbol]
        if kind != FIXED and tally >> (WIDTH * symbol) & 1:
            if symmetry.lowest[kind, seen >> (4 * kind) & 15] != symbol:
                return False
            seen += 1 << (4 * kind)
    return True


@leaf
def guess_is_lowest(space: Space, symmetry: Symmetry, guess: int) -> bool:
    """Whether no symmetry turns a guess into a lower one."""
    for pair in range(len(symmetry.orders)):
        seen = 0  # Four bits for each kind.
        names = 0  # Four bits for each symbol: its new name plus one.
        for position in range(space.length):
            symbol = symmetry.renamings[pair, space.digits[guess, symmetry.orders[pair, position]]]
            kind = symmetry.kinds[symbol]
            if kind != FIXED:
                if not names >> (4 * symbol) & 15:
                    names |= (symmetry.lowest[kind, seen >> (4 * kind) & 15] + 1) << (4 * symbol)
                    seen += 1 << (4 * kind)
                symbol = (names >> (4 * symbol) & 15) - 1
            if symbol < space.digits[guess, position]:
                return False
            if symbol > space.digits[guess, position]:
                break
    return True
