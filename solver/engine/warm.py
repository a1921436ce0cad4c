from functools import cache

import numpy as np

from solver.engine.evaluate import evaluate
from solver.engine.kernels.memo import enlarged
from solver.engine.optimal import Search
from solver.engine.position import Position, check_row
from solver.engine.rules import Row, Rules
from solver.engine.strategies import Strategy
from solver.engine.suggest import suggest


@cache
def warm_up() -> None:
    """Compile, or load from disk, every kernel that a request can reach."""
    rules = Rules(symbols=3, length=3, repeats=True)
    check_row(rules, Row("112", 1, 1))
    suggest(Position.of(rules))
    evaluate(rules, Strategy.MINIMAX)
    search = Search(Position.of(rules), width=1)
    search.run()
    search.can_force(search.start, 3)
    enlarged(np.zeros((1, 3), np.int64))
