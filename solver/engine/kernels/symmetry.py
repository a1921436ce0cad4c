"""Finds guesses that must split the remaining codes alike, so that only the lowest is tested."""

from typing import NamedTuple

import numpy as np

from solver.engine.kernels.codes import SYMBOLS, WIDTH, Space, next_order
from solver.engine.kernels.jit import Bytes, Ids, kernel, leaf

FIXED, UNPLAYED, ABSENT = 0, 1, 2
UNSET = 255


class Alike(NamedTuple):
    """Sets of interchangeable symbols. A symbol is marked by the first of its bits in a tally."""

    unplayed: int
    absent: int  # Symbols that no remaining code holds.
    # Absent symbols that no guess needs. With repeats, the lowest absent symbol can stand in for
    # all the others.
    spare: int


class Symmetry(NamedTuple):
    # Pairs of a reordering of places and a renaming of symbols that leave every played guess as
    # it is. The first pair changes nothing.
    orders: Bytes
    renamings: Bytes
    alike: Alike
    kinds: Bytes  # What `alike` says, indexed by symbol: FIXED, UNPLAYED or ABSENT.
    # `lowest[kind, n]` is the lowest symbol that can replace a guess's nth different symbol of that
    # kind, counting from 0.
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


@leaf
def alike_in(space: Space, played: Bytes, remaining: Ids) -> Alike:
    held = tried = known = 0
    for index in range(len(remaining)):
        held |= space.tallies[remaining[index]]
    for guess in range(len(played)):
        for position in range(space.length):
            tried |= 1 << WIDTH * played[guess, position]
    for symbol in range(1 if space.bars_zero else 0, SYMBOLS):
        known |= (space.alphabet >> symbol & 1) << WIDTH * symbol
    absent = known & ~held
    return Alike(known & held & ~tried, absent, absent & (absent - 1) if space.repeats else 0)


@kernel
def _kinds_of(alike: Alike) -> tuple[Bytes, Bytes]:
    kinds = np.zeros(SYMBOLS, np.uint8)
    lowest = np.zeros((3, SYMBOLS), np.uint8)
    for kind, members in ((UNPLAYED, alike.unplayed), (ABSENT, alike.absent)):
        count = 0
        for symbol in range(SYMBOLS):
            if members >> WIDTH * symbol & 1:
                is_spare = alike.spare >> WIDTH * symbol & 1
                kinds[symbol], lowest[kind, count] = kind, lowest[kind, 0] if is_spare else symbol
                count += 1
    return kinds, lowest


@kernel
def symmetry_of(space: Space, played: Bytes, remaining: Ids, reorder: bool) -> Symmetry:
    """The symmetries that the played guesses leave. Places are only reordered if `reorder`."""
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
    alike = alike_in(space, played, remaining)
    kinds, lowest = _kinds_of(alike)
    return Symmetry(orders[:count], renamings[:count], alike, kinds, lowest)


@leaf
def _past_a_gap(tally: int, members: int) -> int:
    """The `members` in a tally that are higher than the lowest member missing from it."""
    left = members & ~tally
    return tally & members & -(left & -left)


@leaf
def tally_is_lowest(alike: Alike, tally: int) -> bool:
    """Whether a tally takes the lowest symbols of each interchangeable kind."""
    gaps = _past_a_gap(tally, alike.unplayed) | _past_a_gap(tally, alike.absent)
    return not gaps | tally & alike.spare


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
