"""The guesses worth trying in the search for the fewest guesses in all."""

import numpy as np

from solver.engine.kernels.bitsets import add_bulls, bitsets_of, classify, count_group
from solver.engine.kernels.codes import REPLIES, Space, partition, reply_of
from solver.engine.kernels.jit import Bytes, Ids, Ints, kernel, leaf, popcount
from solver.engine.kernels.keys import NO_KEY
from solver.engine.kernels.scan import WORTH_SYMMETRY, keep, least_cost, total_weight
from solver.engine.kernels.symmetry import guess_is_lowest, symmetry_of, tally_is_lowest

FLOOR, PROMISE, GUESS = 0, 1, 2


@kernel
def candidates(
    space: Space, floors: Ints, promise: Ints, played: Bytes, codes: Ids, bound: int, wanted: int
) -> Ints:
    """A row for each guess whose floor is under `bound`: that floor, its promise, and its id.

    `floors[n]` is the least that n codes can cost. A guess's promise is the sum of `promise[size]`
    over its groups, and lower is better. The result includes the `wanted` most promising guesses,
    and may leave out the rest. If `wanted` is 0, no guess is left out.
    """
    sets = bitsets_of(space, codes)
    symmetry = symmetry_of(space, played, codes, len(played) < 4)
    found = np.empty((len(space.ids), 3), np.int64)
    best = np.full(max(wanted, 1), NO_KEY)
    count = 0
    # This guess costs 1 for each code. A win saves 1, which is taken off below.
    limit = bound - len(codes)
    for run in range(len(space.runs) - 1):
        tally = space.tallies[space.runs[run]]
        if not tally_is_lowest(symmetry.alike, tally):
            continue
        classify(sets, tally, space.length)
        least = least_cost(sets, space.length, floors)
        can_win = min(sets.sizes[space.length], 1)
        if least - can_win >= limit:
            continue
        least_promise = least_cost(sets, space.length, promise)
        for guess in range(space.runs[run], space.runs[run + 1]):
            worst = min(best[-1], NO_KEY - promise[1])
            if least_promise - can_win * promise[1] >= worst:
                break
            # The symmetry test comes before scoring only where it is the cheaper of the two.
            is_large = wanted or len(codes) >= WORTH_SYMMETRY
            if is_large and not guess_is_lowest(space, symmetry, guess):
                continue
            add_bulls(space, sets, guess)
            wins = count_group(sets, space.length, space.length) if can_win else 0
            saved = wins * promise[1]
            if wanted:
                weight = total_weight(sets, space.length, promise, least_promise, worst + saved)
                if weight - saved >= worst:
                    continue
            floor = total_weight(sets, space.length, floors, least, limit + wins) - wins
            # A floor as high as the whole set's means that the guess splits nothing.
            if floor >= limit or floor >= floors[len(codes)]:
                continue
            if is_large or guess_is_lowest(space, symmetry, guess):
                weight = total_weight(sets, space.length, promise, least_promise, NO_KEY) - saved
                found[count, FLOOR] = floor + len(codes)
                found[count, PROMISE] = weight
                found[count, GUESS] = guess
                count += 1
                if wanted:
                    keep(best, weight)
    return found[:count].copy()


@leaf
def _most_replies(space: Space, codes: Ids) -> int:
    """The most different replies that any of these codes, as a guess, gets from all of them."""
    most = 0
    for guess in codes:
        seen = 0
        for code in codes:
            seen |= 1 << reply_of(space, code, space.places[guess], space.tallies[guess])
        most = max(most, popcount(seen))
    return most


@kernel
def hard_groups(space: Space, codes: Ids, guess: int, turns: int) -> tuple[int, Ids, Ints]:
    """Split the codes by a guess into easy groups and hard groups.

    Returns the easy groups' total cost, the codes in order of reply, and each hard group's start
    and end. A group is easy when one of its own codes tells the rest apart, or all but one pair.
    `turns` is the number of turns left after this guess.

    The search does not use this function. It is kept for compatibility with version 1.1.
    """
    grouped, starts = partition(space, codes, space.digits[guess : guess + 1])
    spans = np.empty((REPLIES, 2), np.int64)
    easy, count = 0, 0
    for reply in range(8 * space.length):
        size = starts[reply + 1] - starts[reply]
        if size == 0:
            continue
        group = grouped[starts[reply] : starts[reply + 1]]
        unsplit = size - _most_replies(space, group) if size < REPLIES // 2 else size
        if unsplit <= 1 and min(size, 2) + unsplit <= turns:
            easy += 2 * size - 1 + unsplit
        else:
            spans[count, 0], spans[count, 1] = starts[reply], starts[reply + 1]
            count += 1
    return easy, grouped, spans[:count]
