"""The best next guess, and a few others worth seeing."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from solver.engine.kernels.bitsets import bitsets_of
from solver.engine.kernels.codes import runs_of
from solver.engine.kernels.jit import Ids, Ints
from solver.engine.kernels.keys import CANNOT_WIN, NO_KEY
from solver.engine.kernels.scan import best_key, scan
from solver.engine.kernels.symmetry import symmetry_of
from solver.engine.position import Position, WidePosition
from solver.engine.rules import Code, Reply
from solver.engine.space import codes_of, digits_of
from solver.engine.strategies import Strategy, weights_for
from solver.engine.wide import code_set
from solver.engine.wide.guesses import ranked

ALTERNATIVES = 3
LARGEST_IN_FULL, SAMPLE = 200_000, 3_000  # Codes.
KEPT = 6  # More guesses are kept than shown, because some turn out to split the codes alike.
SLICE = 2**28  # Pairs of guess and code between looks at the clock: a few milliseconds.


@dataclass(frozen=True)
class Suggestion:
    guess: Code
    split: dict[Reply, int]
    exact: bool = True
    to_go: float | None = None  # Expected guesses from here, this one included, if that is known.
    price: float | None = None  # How far `to_go` is above the best suggestion's.

    @property
    def worst(self) -> int:
        return max(self.split.values())

    @property
    def bits(self) -> float:
        """The information that the reply to this guess gives, on average."""
        codes = sum(self.split.values())
        return sum(size / codes * math.log2(codes / size) for size in self.split.values())

    @property
    def expected_left(self) -> float:
        return sum(size * size for size in self.split.values()) / sum(self.split.values())

    @property
    def could_win(self) -> bool:
        return Reply(len(self.guess), 0) in self.split

    @property
    def shape(self) -> tuple[bool, tuple[int, ...]]:
        """Guesses of the same shape are equally good by any measure that looks one guess ahead."""
        return self.could_win, tuple(sorted(self.split.values()))


@dataclass(frozen=True)
class Advice:
    best: Suggestion
    alternatives: tuple[Suggestion, ...]


def best_guess(position: Position, strategy: Strategy) -> Code:
    """The strategy's own choice, however long that takes."""
    if isinstance(position := position.open, WidePosition):
        return _suggest_widely(position, strategy, lambda: False, alternatives=0).best.guess
    weights = weights_for(strategy, position.remaining)
    played = digits_of([row.guess for row in position.rows])
    return _guess_of(position, best_key(position.space, weights, played, position.ids))


def good_guess(position: Position, strategy: Strategy, *, must_fit: bool = False) -> Code:
    """The strategy's choice within a few tens of milliseconds. It may sample: see `is_sampled`."""
    if not position.rules.is_usual and not must_fit:
        return best_guess(position, strategy)
    sample = position
    if is_sampled(position):
        spread = np.linspace(0, position.remaining - 1, SAMPLE).astype(np.int32)
        sample = replace(position, ids=position.ids[spread])
    if not must_fit:
        return best_guess(sample, strategy)
    # Every code that fits is tried as a guess. If only the sampled codes were tried, the symmetry
    # test might skip them all.
    space, fitting, best = position.space, position.ids, np.full(1, NO_KEY)
    symmetry = symmetry_of(space, digits_of([row.guess for row in position.rows]), fitting, True)
    sets, weights = bitsets_of(space, sample.ids), weights_for(strategy, sample.remaining)
    scan(space, sets, symmetry, weights, fitting, runs_of(space.tallies, fitting), 0, best)
    return _guess_of(position, int(best[0]))


def is_sampled(position: Position) -> bool:
    """Early in the largest games, `good_guess` tries each guess on a sample of the codes."""
    return position.rules.total > LARGEST_IN_FULL and position.remaining > SAMPLE


def suggest(
    position: Position,
    strategy: Strategy = Strategy.MINIMAX,
    out_of_time: Callable[[], bool] = lambda: False,
) -> Advice | None:
    """Advice for the next turn; None when the game is solved or nothing fits."""
    if position.solved or not position.remaining:
        return None
    if isinstance(position := position.open, WidePosition):
        return _suggest_widely(position, strategy, out_of_time)
    keys, winner_key, exact = _search(position, strategy, out_of_time)

    def describe(key: int) -> Suggestion:
        guess = _guess_of(position, key)
        return Suggestion(guess, position.split(guess), exact)

    winner = describe(winner_key)
    best, *others = [winner if key == winner_key else describe(key) for key in keys]
    chosen = {suggestion.shape: suggestion for suggestion in (best, winner)}
    for other in others:
        # A guess that cannot win is pointless once one or two codes are left.
        if len(chosen) <= ALTERNATIVES and position.remaining > 2 and len(other.split) > 1:
            chosen.setdefault(other.shape, other)
    return Advice(best, tuple(other for other in chosen.values() if other is not best))


def _suggest_widely(
    position: WidePosition,
    strategy: Strategy,
    out_of_time: Callable[[], bool],
    alternatives: int = ALTERNATIVES,
) -> Advice:
    played = [row.guess for row in position.rows]
    guesses, costs, exact = ranked(position.left, played, strategy, out_of_time)
    # Pick the best guess, then the best guess that could win, then the lowest guess at each cost.
    order = np.lexsort((*guesses.T[::-1], costs))
    firsts = order[np.unique(costs[order], return_index=True)[1]]
    picks = dict.fromkeys([firsts[0], *firsts[costs[firsts] % 2 == 0][:1], *firsts[:KEPT]])
    found = code_set.codes_of(position.rules, guesses[list(picks)][: 1 + alternatives])
    best, *others = (Suggestion(guess, position.split(guess), exact) for guess in found)
    is_useful = (other for other in others if other.could_win or position.remaining > 2)
    return Advice(best, tuple(other for other in is_useful if len(other.split) > 1))


def _search(
    position: Position, strategy: Strategy, out_of_time: Callable[[], bool]
) -> tuple[list[int], int, bool]:
    """The best keys, the key of the best guess that could win, and whether the search finished.

    A key is an integer that ranks a guess: see kernels/keys.py.
    """
    space, remaining = position.space, position.ids
    played = digits_of([row.guess for row in position.rows])
    sets = bitsets_of(space, remaining)
    symmetry = symmetry_of(space, played, remaining, True)
    weights = weights_for(strategy, len(remaining))

    def finish(guesses: Ids, runs: Ids, handicap: int, best: Ints) -> bool:
        pairs = len(guesses) * len(remaining)
        # Minimax scores only a few of its guesses in full, so its slices can be larger.
        for some_runs in _slices(runs, pairs if len(weights) else pairs // 16 + 1):
            if best[0] != NO_KEY and out_of_time():
                return False
            scan(space, sets, symmetry, weights, guesses, some_runs, handicap, best)
        return True

    best = np.full(KEPT, NO_KEY)
    exact = finish(remaining, runs_of(space.tallies, remaining), 0, best[:1])
    winner = int(best[0])
    exact = exact and finish(space.ids, space.runs, CANNOT_WIN, best)
    return [key for key in best.tolist() if key != NO_KEY], winner, exact


def _slices(runs: Ids, pairs: int) -> Iterator[Ids]:
    step = max(len(runs) * SLICE // pairs, 8)
    for start in range(0, len(runs) - 1, step):
        yield runs[start : start + step + 1]


def _guess_of(position: Position, key: int) -> Code:
    return codes_of(position.space, [key % CANNOT_WIN])[0]
