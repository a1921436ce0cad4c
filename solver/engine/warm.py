"""Compiles the kernels, or loads them from disk, so that no time limit has to pay for that."""

from functools import cache

import numpy as np

from solver.engine.evaluate import evaluate
from solver.engine.kernels.memo import enlarged
from solver.engine.optimal import Search
from solver.engine.position import Position, check_row
from solver.engine.rules import Row, Rules, Told
from solver.engine.strategies import Strategy
from solver.engine.suggest import best_guess, suggest

TINY = Rules(symbols=3, length=3, repeats=True)


@cache
def warm_up_suggestions() -> None:
    check_row(TINY, Row("112", 1, 1))
    suggest(Position.of(TINY))
    best_guess(Position.of(TINY), Strategy.MINIMAX)


@cache
def warm_up_search() -> None:
    """For prices and `fewest`. This takes twice as long to compile as all the rest."""
    search = Search(Position.of(TINY), width=1)
    search.run()
    search.can_force(search.start, 3)
    enlarged(np.zeros((1, 3), np.int64))


def warm_up_pages() -> None:
    """What the site needs before it opens. The solver's guide plays every secret for its table."""
    warm_up_suggestions()
    evaluate(TINY, Strategy.MINIMAX)


def warm_up() -> None:
    """Every kernel for the usual rules."""
    warm_up_pages()
    warm_up_search()


def warm_up_for(rules: Rules, *, searches: bool) -> None:
    """Few people need the kernels for other rules, so the first to ask waits for those."""
    if not rules.is_usual:
        suggest(Position.of(Rules(2, 2, repeats=True, reply=Told.BULLS)))
        return
    warm_up_suggestions()
    if searches:
        warm_up_search()
