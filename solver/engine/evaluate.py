"""Plays a strategy against every secret."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from solver.engine.fewest import Plan, plan
from solver.engine.kernels.playout import play_out
from solver.engine.optimal import Search
from solver.engine.position import Position
from solver.engine.rules import Code, Row, Rules
from solver.engine.space import digits_of
from solver.engine.strategies import Strategy, weights_for
from solver.engine.suggest import best_guess

# A position with more codes is split further, to share the work evenly and show progress.
LARGEST_TASK = 20_000


@dataclass(frozen=True)
class Evaluation:
    opening: Code
    histogram: dict[int, int]  # Secrets by the number of guesses that found them.

    @property
    def total(self) -> int:
        return sum(guesses * secrets for guesses, secrets in self.histogram.items())

    @property
    def most(self) -> int:
        return max(self.histogram)

    @property
    def mean(self) -> float:
        return self.total / sum(self.histogram.values())


def evaluate(
    rules: Rules,
    strategy: Strategy,
    opening: Code | None = None,
    threads: int = 1,
    progress: Callable[[int], object] = lambda secrets: None,
    seconds: float = 2,
) -> Evaluation:
    """`seconds` is what `fewest` gets for each search that it makes off its book."""
    start = Position.of(rules)
    if strategy is Strategy.FEWEST:
        opening = opening or _Planner(seconds).guess(start)
        tasks = [start.after(Row(opening, *reply)) for reply in start.split(opening)]
    else:
        opening = opening or best_guess(start, strategy)
        tasks = list(_tasks(start, opening, strategy))

    def finish(position: Position) -> Counter[int]:
        is_planned = strategy is Strategy.FEWEST
        return _Planner(seconds).finish(position) if is_planned else _finish(position, strategy)

    histogram: Counter[int] = Counter()
    pool = ThreadPoolExecutor(threads)
    try:
        for found in pool.map(finish, tasks):
            histogram += found
            progress(found.total())
    finally:
        pool.shutdown(cancel_futures=True)
    return Evaluation(opening, dict(sorted(histogram.items())))


def _tasks(position: Position, guess: Code, strategy: Strategy) -> Iterator[Position]:
    for reply in position.split(guess):
        after = position.after(Row(guess, *reply))
        if after.remaining > LARGEST_TASK:
            yield from _tasks(after, best_guess(after, strategy), strategy)
        else:
            yield after


def _finish(position: Position, strategy: Strategy) -> Counter[int]:
    if position.solved:
        return Counter([len(position.rows)])
    played = digits_of([row.guess for row in position.rows])
    weights = weights_for(strategy, position.remaining)
    found = play_out(position.space, weights, played, position.ids)
    return +Counter(dict(enumerate(found.tolist())))


@dataclass(frozen=True)
class _Planner:
    seconds: float

    def plan(self, position: Position) -> Plan | None:
        deadline = time.monotonic() + self.seconds
        return plan(position, lambda: time.monotonic() > deadline)

    def guess(self, position: Position) -> Code:
        found = self.plan(position)
        return found.guess if found else best_guess(position, Strategy.FEWEST)

    def finish(self, position: Position, search: Search | None = None) -> Counter[int]:
        """A search that has run answers for every position below its own."""
        if position.solved:
            return Counter([len(position.rows)])
        if position.remaining <= 2:
            return Counter(len(position.rows) + 1 + later for later in range(position.remaining))
        if search and (known := search.run(position)):
            guess = known[0]
        elif found := self.plan(position):
            guess = found.guess
            if search := found.search:
                search.out_of_time = lambda: False
        else:
            guess = best_guess(position, Strategy.FEWEST)
        later = (position.after(Row(guess, *reply)) for reply in position.split(guess))
        return sum((self.finish(after, search) for after in later), Counter())
