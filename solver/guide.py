"""The guide's worked example, played by the engine."""

from dataclasses import dataclass
from functools import cache

from solver.engine.position import Position
from solver.engine.rules import CLASSIC, Row, row_for
from solver.engine.strategies import Strategy
from solver.engine.suggest import best_guess

SECRET = "3632"


@dataclass(frozen=True)
class Step:
    row: Row
    worst: int
    left: int


@cache
def worked_example() -> tuple[Step, ...]:
    position, steps = Position.of(CLASSIC), []
    while not position.solved:
        guess = best_guess(position, Strategy.MINIMAX)
        worst = max(position.split(guess).values())
        position = position.after(row_for(SECRET, guess))
        steps.append(Step(position.rows[-1], worst, position.remaining))
    return tuple(steps)
