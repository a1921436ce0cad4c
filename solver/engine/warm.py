"""Compiles or loads the kernels in advance, so that the wait counts against no time limit."""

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
    """Prepare the kernels for prices and `fewest`.

    These take twice as long to compile as all the other kernels.
    """
    search = Search(Position.of(TINY), width=1)
    search.run()
    search.can_force(search.start, 3)
    enlarged(np.zeros((1, 3), np.int64))


def warm_up_pages() -> None:
    """Prepare the kernels that the site needs before it opens.

    `evaluate` is among them because the solver's guide plays every secret to fill its table.
    """
    warm_up_suggestions()
    evaluate(TINY, Strategy.MINIMAX)


def warm_up() -> None:
    """Prepare every kernel for the usual rules."""
    warm_up_pages()
    warm_up_search()


def warm_up_for(rules: Rules, *, searches: bool) -> None:
    """Prepare the kernels that these rules need.

    Few people use unusual rules, so the first person to ask waits for those kernels.
    """
    if not rules.is_usual:
        suggest(Position.of(Rules(2, 2, repeats=True, reply=Told.BULLS)))
        return
    warm_up_suggestions()
    if searches:
        warm_up_search()
