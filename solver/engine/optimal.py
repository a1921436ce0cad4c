"""Branch and bound for the fewest guesses, summed over every remaining secret."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from solver.engine.kernels.candidates import FLOOR, GUESS, PROMISE, candidates, hard_groups
from solver.engine.kernels.jit import Bytes, Ids, Ints
from solver.engine.kernels.scan import CANNOT_WIN, COST_SHIFT, best_key
from solver.engine.position import Position
from solver.engine.rules import Code
from solver.engine.space import codes_of, digits_of

NEVER = 1 << 40
ANY_NUMBER = 64  # Of turns.
ID_BITS = 20
MOST_KEPT = 600  # Beyond this many, listing every guess is quicker than keeping the best.


class OutOfTime(Exception):
    pass


@dataclass(slots=True)
class Known:
    """What has been learnt about a set of codes: its cost if it has a guess, or else a floor."""

    cost: int
    guess: int | None = None


@dataclass
class Search:
    """One search, which tries at most `width` guesses in each position."""

    start: Position
    width: int
    turns: int = ANY_NUMBER  # That any secret may still take.
    out_of_time: Callable[[], bool] = lambda: False
    progress: Callable[[int], object] = lambda codes: None
    is_exhaustive: bool = True  # Until the width cuts off a guess that might have been better.
    memo: dict[tuple[bytes, int], Known] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.space = self.start.space
        self.floors = _floors(self.start.remaining + 1, self.space.length)
        sizes = np.arange(len(self.floors))
        # Roughly what n codes really cost, in thousandths of a guess.
        self.promise = np.rint(1000 * sizes * (1 + 0.5 * np.log(np.maximum(sizes, 1)))).astype(int)

    def run(self, position: Position | None = None, bound: int = NEVER) -> tuple[Code, int] | None:
        """The best guess and its total, if that is under `bound`. Later positions are quick."""
        position = position or self.start
        turns = self.turns - (len(position.rows) - len(self.start.rows))
        played = digits_of([row.guess for row in position.rows])
        known = self._solve(position.ids, played, turns, bound)
        if known.guess is None or known.cost >= bound:
            return None
        return codes_of(self.space, [self.space.values[known.guess]])[0], known.cost

    def openings(self) -> list[Code]:
        """The guesses at the start that no symmetry makes alike, the most promising first."""
        played = digits_of([row.guess for row in self.start.rows])
        found = self._candidates(self.start.ids, played, Known(NEVER))
        return codes_of(self.space, [self.space.values[guess] for _floor, guess in found])

    def _known(self, codes: Ids, played: Bytes, turns: int) -> Known:
        """At first, the floor that looking one guess ahead gives."""
        key = codes.tobytes(), min(turns, len(codes))
        if key not in self.memo:
            if self.out_of_time():
                raise OutOfTime
            best = best_key(self.space, self.floors, played, codes)
            floor = len(codes) + (best >> COST_SHIFT) - (not best & CANNOT_WIN)
            self.memo[key] = Known(floor if turns >= min(len(codes), 2) else NEVER)
        return self.memo[key]

    def _solve(self, codes: Ids, played: Bytes, turns: int, bound: int) -> Known:
        known = self._known(codes, played, turns)
        if known.guess is not None or known.cost >= bound:
            return known
        best, tried = Known(bound), set[frozenset[bytes]]()
        for floor, guess in self._candidates(codes, played, best):
            if floor >= best.cost:
                continue
            if self.out_of_time():
                raise OutOfTime
            if len(tried) == self.width:
                self.is_exhaustive = False
                break
            easy, grouped, spans = hard_groups(self.space, codes, guess, turns - 1)
            groups = sorted((grouped[a:b] for a, b in spans.tolist()), key=len, reverse=True)
            # Guesses that leave the same hard groups at the same price are one guess.
            split = frozenset([b"%d" % easy, *(group.tobytes() for group in groups)])
            if split in tried:
                continue
            tried.add(split)
            then = np.concatenate([played, self.space.digits[guess : guess + 1]])
            cost = self._cost(groups, then, turns - 1, best.cost - len(codes) - easy)
            if len(codes) + easy + cost < best.cost:
                best.cost, best.guess = len(codes) + easy + cost, guess
                if best.cost == known.cost:
                    break
        known.cost, known.guess = best.cost, best.guess
        return known

    def _candidates(self, codes: Ids, played: Bytes, best: Known) -> Iterator[list[int]]:
        """Each guess that might beat `best`, with its floor, the most promising first.

        A narrow search looks at few of them, and listing them all would be most of its time.
        """
        last, wanted = -NEVER << ID_BITS, 12 * self.width + 12
        while True:
            wanted = wanted if wanted <= MOST_KEPT else 0
            found = candidates(
                self.space, self.floors, self.promise, played, codes, best.cost, wanted
            )
            keys = found[:, PROMISE] << ID_BITS | found[:, GUESS]
            order = np.argsort(keys)[: wanted or None]
            fresh = found[order[keys[order] > last]][:, [FLOOR, GUESS]]
            while len(fresh):
                yield from fresh[:64].tolist()
                fresh = fresh[64:][fresh[64:, 0] < best.cost]
            if not wanted or len(found) < wanted:
                return
            last, wanted = max(last, keys[order[-1]]), 6 * wanted

    def _cost(self, groups: list[Ids], played: Bytes, turns: int, bound: int) -> int:
        """What the groups cost together, or something not under `bound` once that is certain."""
        costs = [int(self.floors[len(group)]) for group in groups]
        # Every floor is raised cheaply before any group is searched.
        for index, group in enumerate(groups):
            if sum(costs) >= bound:
                return NEVER
            costs[index] = self._known(group, played, turns).cost
        for index, group in enumerate(groups):
            if sum(costs) >= bound:
                return NEVER
            costs[index] = self._solve(group, played, turns, bound - sum(costs) + costs[index]).cost
            if len(played) == len(self.start.rows) + 1:
                self.progress(len(group))
        return sum(costs)


def _floors(most: int, length: int) -> Ints:
    """One code can fall at the first guess, one for each other reply at the second, and so on."""
    branches = (length + 1) * (length + 2) // 2 - 2
    depths = np.zeros(most + 1, np.int64)
    first, room = 1, 1
    while first <= most:
        depths[first:] += 1
        first, room = first + room, room * branches
    return np.cumsum(depths)
