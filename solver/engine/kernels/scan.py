"""The search for the best next guess, one tally at a time.

The cost in a guess's key is the size of its largest reply group or, given `weights`, the sum of
`weights[size]` over its groups.
"""

import numpy as np

from solver.engine.kernels.bitsets import (
    BitSets,
    add_bulls,
    bitsets_of,
    classify,
    count_group,
    count_hits,
    count_one_group,
    total_bulls,
)
from solver.engine.kernels.codes import Space, runs_of
from solver.engine.kernels.few import FEW, minimax_key
from solver.engine.kernels.jit import Bytes, Ids, Ints, kernel, leaf
from solver.engine.kernels.keys import CANNOT_WIN, COST_SHIFT, NO_KEY
from solver.engine.kernels.symmetry import Symmetry, guess_is_lowest, symmetry_of, tally_is_lowest

# With fewer codes than this, testing a guess is cheaper than asking whether it needs testing.
WORTH_SYMMETRY = 256
WORTH_HITS = 24  # Guesses with one tally. With fewer, `count_hits` costs more than it saves.


@leaf
def _least_weight(weights: Ints, size: int, groups: int) -> int:
    """The weight of `size` codes split evenly, which is the least because weights are convex."""
    each, spare = divmod(size, groups)
    return int(spare * weights[each + 1] + (groups - spare) * weights[each])


@leaf
def least_cost(sets: BitSets, length: int, weights: Ints) -> int:
    """A floor on the cost of any guess with the tally that was last given to `classify`.

    Codes that share n symbols with the guess have 0 to n bulls, so they form at most n + 1 groups.
    """
    least = 0
    for shared in range(length + 1):
        if len(weights):
            least += _least_weight(weights, sets.sizes[shared], shared + 1)
        else:
            least = max(least, (sets.sizes[shared] + shared) // (shared + 1))
    return least


@leaf
def _largest_group(sets: BitSets, length: int, limit: int) -> tuple[int, int, int]:
    """The size and reply of the largest group, or of the first one that is over `limit`."""
    largest, its_shared, its_bulls = 0, 0, 0
    for shared in range(length + 1):
        left = sets.sizes[shared]
        for bulls in range(shared + 1):
            if left <= largest:
                break
            size = count_group(sets, shared, bulls)
            left -= size
            if size > largest:
                largest, its_shared, its_bulls = size, shared, bulls
                if size > limit:
                    return largest, its_shared, its_bulls
    return largest, its_shared, its_bulls


@leaf
def _too_few_bulls(
    space: Space, sets: BitSets, guess: int, limit: int, counted: int
) -> tuple[bool, int]:
    """Whether some class has too few bulls in total to split into groups of at most `limit`.

    This test rejects 99 guesses in 100. `counted` has a bit for each class that `count_hits` has
    prepared, and its new value is returned too.
    """
    for shared in (2, 1, 3):
        over = sets.sizes[shared] - limit
        if shared <= space.length and over > 0:
            if not counted >> shared & 1:
                count_hits(sets, space.tallies[guess], space.length, shared)
                counted |= 1 << shared
            # At most `limit` codes can have no bull, and at most `limit` can have one bull. The
            # rest need at least two each.
            if total_bulls(space, sets, guess, shared) < over + max(over - limit, 0):
                return True, counted
    return False, counted


@leaf
def total_weight(sets: BitSets, length: int, weights: Ints, least: int, limit: int) -> int:
    """The weight of all groups, or something over `limit` once that is certain."""
    total = least
    for shared in range(length + 1):
        left = sets.sizes[shared]
        total -= _least_weight(weights, left, shared + 1)
        for bulls in range(shared):
            if left == 0:
                break
            size = count_group(sets, shared, bulls)
            total += weights[size]
            left -= size
        total += weights[left]
        if total > limit:
            break
    return total


@leaf
def keep(best: Ints, key: int) -> None:
    """Put a key among the sorted best, in place of the worst."""
    slot = len(best) - 1
    while slot > 0 and best[slot - 1] > key:
        best[slot] = best[slot - 1]
        slot -= 1
    best[slot] = key


@leaf
def scan(
    space: Space,
    sets: BitSets,
    symmetry: Symmetry,
    weights: Ints,
    guesses: Ids,
    runs: Ids,
    handicap: int,
    best: Ints,
) -> None:
    """Merge the best key of each run of `guesses` into the sorted keys in `best`."""
    perfect = sets.codes * weights[1] if len(weights) else 1
    # A group that was too large for one guess is usually too large for the next.
    suspect_shared, suspect_bulls = 0, 0
    # Where places can be swapped, the symmetry test rejects most guesses, so it comes first.
    is_symmetric = sets.codes >= WORTH_SYMMETRY and len(symmetry.orders) > 2
    checks_late = sets.codes >= WORTH_SYMMETRY and not is_symmetric
    for run in range(len(runs) - 1):
        bound = best[len(best) - 1]
        first = guesses[runs[run]]
        if (perfect << COST_SHIFT | handicap | space.values[first]) >= bound:
            continue
        if not tally_is_lowest(symmetry.alike, space.tallies[first]):
            continue
        start, end = runs[run], runs[run + 1]
        while is_symmetric and start < end and not guess_is_lowest(space, symmetry, guesses[start]):
            start += 1
        if start == end:
            continue
        classify(sets, space.tallies[first], space.length)
        least = least_cost(sets, space.length, weights)
        uses_hits, counted = not len(weights) and end - start >= WORTH_HITS, 0
        for index in range(start, end):
            guess = guesses[index]
            rank = handicap | space.values[guess]
            limit = (bound - 1 - rank) >> COST_SHIFT
            if limit < least:
                break
            if is_symmetric and not guess_is_lowest(space, symmetry, guess):
                continue
            if uses_hits:
                is_hopeless, counted = _too_few_bulls(space, sets, guess, limit, counted)
                if is_hopeless:
                    continue
            if checks_late and not guess_is_lowest(space, symmetry, guess):
                continue
            if len(weights):
                add_bulls(space, sets, guess)
                cost = total_weight(sets, space.length, weights, least, limit)
            else:
                if count_one_group(space, sets, guess, suspect_shared, suspect_bulls) > limit:
                    continue
                add_bulls(space, sets, guess)
                cost, suspect_shared, suspect_bulls = _largest_group(sets, space.length, limit)
            if cost <= limit:
                bound = cost << COST_SHIFT | rank
        if bound < best[len(best) - 1]:
            keep(best, bound)


@kernel
def best_key(space: Space, weights: Ints, played: Bytes, remaining: Ids) -> int:
    """The key of the best guess of all."""
    if len(remaining) <= FEW and not len(weights):
        # For a plain 0, Numba would compile the function a second time.
        return minimax_key(space, played, remaining, np.int64(0))
    sets = bitsets_of(space, remaining)
    symmetry = symmetry_of(space, played, remaining, len(remaining) >= WORTH_SYMMETRY)
    best = np.full(1, NO_KEY)
    winners = remaining, runs_of(space.tallies, remaining), 0
    for guesses, runs, handicap in (winners, (space.ids, space.runs, CANNOT_WIN)):
        scan(space, sets, symmetry, weights, guesses, runs, handicap, best)
    return int(best[0])
