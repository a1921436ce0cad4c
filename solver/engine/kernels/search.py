"""Branch and bound for a set's cost: the fewest guesses, summed over the set's codes.

A guess's cost starts from a floor (a lower bound) for each group that the guess makes. The floors
are raised until the guess is ruled out or its cost is exact. They are raised first by `first_look`
at each group, and then by searching the groups.

Numba cannot link a new caller to a cached recursive kernel. So no other kernel may call
`least_cost` or `can_force`, and only Python does.
"""

from typing import NamedTuple

import numpy as np

from solver.engine.kernels.candidates import FLOOR, GUESS, candidates
from solver.engine.kernels.codes import WIDTH, Space
from solver.engine.kernels.floors import (
    ENTRIES,
    NEVER,
    STEPS,
    WAS_CUT_OFF,
    Work,
    first_look,
    most_promising_first,
    options,
)
from solver.engine.kernels.jit import Bytes, Ids, Ints, kernel, leaf
from solver.engine.kernels.memo import BEST, COST, KEY, UNSOLVED, scrambled, slot_for
from solver.engine.kernels.parts import REPLY_KINDS, count_parts, reply_index

ANY_NUMBER = 64  # As a limit on turns, this means no limit.
PAUSED = -1  # In place of an answer: the search needs more steps, or a larger memo.
LARGE = 500  # A set with more codes than this counts as large in `_rise`.
MOST_KEPT = 600  # Above this, listing every guess is quicker than keeping only the best.


class Split(NamedTuple):
    """A set of codes, laid out to be split by one guess after another."""

    codes: Ids
    places: Ints
    tallies: Ints
    keys: Ints
    replies: Bytes  # Each code's reply to the last guess.
    # Indexed by reply: each group's size, the sum of its codes' keys, and its slot in the memo.
    sizes: Ints
    sums: Ints
    slots: Ints
    order: Ints  # The replies whose groups need searching, the largest first.
    scratch: Ids


@kernel
def _split_of(space: Space, codes: Ids) -> Split:
    columns = np.empty((3, len(codes)), np.int64)
    for index, code in enumerate(codes):
        columns[0, index], columns[1, index] = space.places[code], space.tallies[code]
        columns[2, index] = scrambled(code)
    replies, scratch = np.empty(len(codes), np.uint8), np.empty(len(codes) + 1, np.int32)
    table = np.empty((4, REPLY_KINDS), np.int64)
    places, tallies, keys = columns[0], columns[1], columns[2]
    return Split(
        codes, places, tallies, keys, replies, table[0], table[1], table[2], table[3], scratch
    )


@leaf
def _play(space: Space, work: Work, split: Split, guess: int, depth: int, easy: int) -> int:
    """Split the codes by a guess, and return how many groups have more than `easy` codes."""
    _codes, places, tallies, keys, replies, sizes, sums, _slots, order, _scratch = split
    its_places, its_tally, groups = space.places[guess], space.tallies[guess], 0
    for position in range(WIDTH):
        work.played[depth, position] = space.digits[guess, position]
    for reply in range(REPLY_KINDS):
        sizes[reply] = sums[reply] = 0
    for index in range(len(keys)):
        reply = reply_index(places[index], tallies[index], its_places, its_tally)
        replies[index] = reply
        sizes[reply] += 1
        sums[reply] += keys[index]
    for reply in range(reply_index(its_places, its_tally, its_places, its_tally)):
        if sizes[reply] > easy:
            place = groups
            while place and sizes[order[place - 1]] < sizes[reply]:
                order[place] = order[place - 1]
                place -= 1
            order[place] = reply
            groups += 1
    return groups


@leaf
def _group(split: Split, reply: int) -> Ids:
    count = 0
    for index in range(len(split.codes)):
        split.scratch[count] = split.codes[index]
        count += split.replies[index] == reply
    return split.scratch[:count]


@leaf
def _key_for(codes_key: int, size: int, turns: int) -> int:
    """The memo key for a set of codes. A limit on turns changes it, unless too high to matter."""
    return codes_key + scrambled(-2 - turns) if turns < min(size, ANY_NUMBER) else codes_key


@kernel
def key_of(codes: Ids, turns: int) -> int:
    key = 0
    for code in codes:
        key += scrambled(code)
    return _key_for(key, len(codes), turns)


@leaf
def _must_pause(work: Work) -> bool:
    return bool(work.counters[STEPS] < 0 or 2 * work.counters[ENTRIES] > len(work.memo))


@leaf
def _is_repeat(split: Split, groups: int, floor: int, earlier: Ints, tried: int) -> bool:
    """Whether an earlier guess had the same floor and left the same groups to search.

    Such guesses are equivalent, so they count only once towards the search's width.
    """
    earlier[tried] = floor
    for reply in split.order[:groups]:
        earlier[tried] += scrambled(split.sums[reply])
    is_repeat = False
    for other in range(tried):
        is_repeat |= earlier[other] == earlier[tried]
    return is_repeat


@leaf
def _rise(needed: int, share: int, of: int, size: int) -> int:
    """How far to raise one group's floor: its share of the rise that is `needed` in all.

    In a large set each group is asked for half as much again. The smaller groups go first, so this
    leaves less for the largest.
    """
    if needed > NEVER // 2:  # No guess has been finished yet, so there is none to beat.
        return needed
    return min(needed, (needed * share * (3 if size > LARGE else 2) // 2 + of - 1) // of)


@kernel
def least_cost(space: Space, work: Work, codes: Ids, depth: int, turns: int, bound: int) -> int:
    """The set's cost if that is under `bound`, or else a floor of at least `bound`.

    The best guess is left in the memo. If the result is PAUSED, repeat the call: the memo soon
    brings the search back to where it was.
    """
    memo, counters, key = work.memo, work.counters, key_of(codes, turns)
    own = slot_for(memo, key)
    if memo[own, KEY] == 0:
        memo[own, KEY], counters[ENTRIES] = key, counters[ENTRIES] + 1
        memo[own, COST], memo[own, BEST] = first_look(space, work, codes, depth, turns)
    if memo[own, BEST] != UNSOLVED or memo[own, COST] >= bound:
        return int(memo[own, COST])

    wanted = 12 * work.width + 12 if 12 * work.width + 12 <= MOST_KEPT else 0
    found, split = options(space, work, codes, depth, bound, wanted), _split_of(space, codes)
    sizes, slots, order = split.sizes, split.slots, split.order
    earlier = np.empty(work.width if wanted else 0, np.int64)
    later = turns if turns == ANY_NUMBER else turns - 1
    best, best_guess, tried = bound, UNSOLVED, 0
    is_whole = not wanted or len(found) < wanted
    for at in most_promising_first(found):
        guess, total = found[at, GUESS], found[at, FLOOR]
        if total >= best:
            continue
        if _must_pause(work):
            return PAUSED
        if tried == work.width:
            is_whole = False
            break
        groups = _play(space, work, split, guess, depth, min(later, 2))
        if wanted and _is_repeat(split, groups, total, earlier, tried):
            continue
        tried += 1
        unsolved = 0  # The promise of the groups whose cost is still only a floor.
        for place in range(groups):
            reply = order[place]
            key = _key_for(split.sums[reply], sizes[reply], later)
            slot = slots[reply] = slot_for(memo, key)
            if memo[slot, KEY] == 0:
                memo[slot, KEY], counters[ENTRIES] = key, counters[ENTRIES] + 1
                look = first_look(space, work, _group(split, reply), depth + 1, later)
                memo[slot, COST], memo[slot, BEST] = look
            total += memo[slot, COST] - work.floors[sizes[reply]]
            unsolved += work.promise[sizes[reply]] * (memo[slot, BEST] == UNSOLVED)
            if total >= best:
                break
        # A floor is far cheaper to raise a little than a lot. So each group, from the smallest up,
        # is asked only for its share of what would rule the guess out.
        while total < best and unsolved:
            left = unsolved
            for place in range(groups - 1, -1, -1):
                reply = order[place]
                slot, share = slots[reply], work.promise[sizes[reply]]
                if total < best and memo[slot, BEST] == UNSOLVED:
                    floor = memo[slot, COST]
                    goal = floor + _rise(best - total, share, left, len(codes))
                    cost = least_cost(space, work, _group(split, reply), depth + 1, later, goal)
                    if cost == PAUSED:
                        return PAUSED
                    total, left = total + cost - floor, left - share
                    unsolved -= share * (memo[slot, BEST] != UNSOLVED)
        if total < best:
            best, best_guess = total, guess
            if best == memo[own, COST]:
                is_whole = True  # This guess costs only the set's floor, so no guess is better.
                break
    counters[WAS_CUT_OFF] |= not is_whole
    memo[own, COST], memo[own, BEST] = best, best_guess
    return best


@kernel
def can_force(space: Space, work: Work, codes: Ids, depth: int, turns: int) -> int:
    """1 if some strategy finds each of the codes within `turns`, 0 if none does, or PAUSED."""
    size, memo = len(codes), work.memo
    # The most codes that the turns after this one can find. Each turn finds one code, and leaves a
    # group for each other reply.
    most = 0
    for _turn in range(turns - 1):
        most = min(1 + most * ((space.length + 1) * (space.length + 2) // 2 - 2), size - 1)
    if size <= turns or turns < 2:
        return int(size <= turns)
    key = scrambled(key_of(codes, turns))  # Scrambled again, to differ from `least_cost`'s keys.
    own = slot_for(memo, key)
    if memo[own, KEY] != 0 and memo[own, COST] != PAUSED:
        return int(memo[own, COST])
    work.counters[ENTRIES] += memo[own, KEY] == 0
    work.counters[STEPS] -= 1 if turns == 2 else 20
    memo[own, KEY], memo[own, COST] = key, PAUSED
    if turns == 2 and size <= len(work.rows.lanes):
        memo[own, COST] = size <= REPLY_KINDS and count_parts(space, work.rows, codes, size) >= size
        return int(memo[own, COST])

    too_many = np.empty(size + 2, np.int64)
    for count in range(size + 2):
        too_many[count] = 2 * max(count - most, 0)
    found = candidates(space, too_many, work.promise, work.played[:depth], codes, size + 1, 0)
    split, answer = _split_of(space, codes), 0
    for at in most_promising_first(found):
        if _must_pause(work):
            return PAUSED
        answer = 1
        for place in range(_play(space, work, split, found[at, GUESS], depth, turns - 1)):
            answer = can_force(space, work, _group(split, split.order[place]), depth + 1, turns - 1)
            if answer != 1:
                break
        if answer:
            break
    memo[own, COST] = answer
    return answer
