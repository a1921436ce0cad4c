from functools import cache

from solver.engine.position import Position
from solver.engine.rules import CLASSIC, Row
from solver.engine.strategies import Strategy
from solver.engine.suggest import best_guess, suggest


@cache
def warm_up() -> None:
    """Compile, or load from disk, every kernel that a request can reach."""
    position = Position.of(CLASSIC, [Row("1122", 1, 1)])
    suggest(position)
    best_guess(position, Strategy.MINIMAX)
