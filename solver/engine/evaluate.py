"""Plays a strategy against every secret."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from solver.engine.kernels.playout import play_out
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
) -> Evaluation:
    start = Position.of(rules)
    opening = opening or best_guess(start, strategy)
    histogram: Counter[int] = Counter()
    pool = ThreadPoolExecutor(threads)
    try:
        for found in pool.map(lambda p: _finish(p, strategy), _tasks(start, opening, strategy)):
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
