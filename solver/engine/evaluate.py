"""Plays a strategy against every secret."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from solver.engine import refusals
from solver.engine.fewest import plan
from solver.engine.kernels.playout import play_out
from solver.engine.optimal import Search
from solver.engine.position import Position
from solver.engine.rules import Code, Reply, Row, Rules
from solver.engine.space import digits_of
from solver.engine.strategies import Strategy, weights_for
from solver.engine.suggest import best_guess
from solver.engine.trees import Tree, play

# A position with more codes is split further, to share the work evenly and show progress.
LARGEST_TASK = 20_000
MOST_SECRETS = 1_000_000
MOST_TURNS = 200  # After this many turns, a strategy is taken to be going round in circles.
Chooser: TypeAlias = Callable[[Position], Code]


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
    strategy: Strategy | Chooser,
    opening: Code | None = None,
    threads: int = 1,
    progress: Callable[[int], object] = lambda secrets: None,
    seconds: float = 2,
) -> Evaluation:
    """Play a strategy against every secret, and count the guesses that each secret takes.

    `strategy` is a `Strategy`, or any function from a position to its next guess. A function is
    called once for each position, on one thread, whatever `threads` is. Unusual rules get one
    thread too. `seconds` limits each search that `fewest` makes for a position outside its book.
    """
    if threads < 1:
        raise ValueError(f"There must be at least one thread, not {threads}.")
    if callable(strategy) or not rules.is_usual:
        tree = tree_of(rules, strategy, opening, progress, seconds)
        return Evaluation(tree.guess, play(rules, tree))
    start, strategy = _start(rules, opening), Strategy(strategy)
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
        for found in (map if threads == 1 else pool.map)(finish, tasks):
            histogram += found
            progress(found.total())
    finally:
        pool.shutdown(cancel_futures=True)
    return Evaluation(opening, dict(sorted(histogram.items())))


def tree_of(
    rules: Rules,
    strategy: Strategy | Chooser,
    opening: Code | None = None,
    progress: Callable[[int], object] = lambda secrets: None,
    seconds: float = 2,
) -> Tree:
    """The whole strategy that `evaluate` plays."""
    if callable(strategy):
        choose = strategy
    elif Strategy(strategy) is Strategy.FEWEST:
        choose = _Planner(seconds).guess
    else:
        choose = partial(best_guess, strategy=Strategy(strategy))

    def grow(position: Position, guess: Code | None = None) -> Tree:
        guess = choose(position) if guess is None else guess
        if not isinstance(guess, str):
            raise TypeError(f"A strategy must return a code as text, and this returned {guess!r}.")
        if len(position.rows) == MOST_TURNS:
            raise refusals.TooManyTurns(most=MOST_TURNS)
        rules.check_symbols(guess)
        later = {reply: position.after(Row(guess, *reply)).open for reply in position.split(guess)}
        progress(1 if later.pop(Reply(rules.length, 0), None) else 0)
        return Tree(guess, {reply: grow(after) for reply, after in later.items()})

    return grow(_start(rules, opening), opening)


def check_size(rules: Rules) -> None:
    if rules.total > MOST_SECRETS or not rules.can_be_listed:
        raise refusals.TooManyToList(most=f"{MOST_SECRETS:,}")


def _start(rules: Rules, opening: Code | None) -> Position:
    check_size(rules)
    if opening is not None:
        rules.check_symbols(opening)
    return Position.of(rules)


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
    return Counter({turn: secrets for turn, secrets in enumerate(found.tolist()) if secrets})


@dataclass
class _Planner:
    """Plays `fewest`. Positions should be given depth first, so that a search can be reused."""

    seconds: float
    # A finished search also knows the best guess in each position that follows from its start.
    search: Search | None = None

    def guess(self, position: Position) -> Code:
        search = self.search
        is_below = search and position.rows[: len(search.start.rows)] == search.start.rows
        if search and is_below and position.remaining > 2 and (known := search.run(position)):
            return known[0]
        deadline = time.monotonic() + self.seconds
        if (found := plan(position, lambda: time.monotonic() > deadline)) is None:
            return best_guess(position, Strategy.FEWEST)
        if found.search:
            self.search, found.search.out_of_time = found.search, lambda: False
        return found.guess

    def finish(self, position: Position) -> Counter[int]:
        if position.solved:
            return Counter([len(position.rows)])
        guess = self.guess(position)
        later = (position.after(Row(guess, *reply)) for reply in position.split(guess))
        return sum(map(self.finish, later), Counter())
