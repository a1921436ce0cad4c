"""The guide's example and its comparison of strategies, both played by the engine."""

from dataclasses import dataclass
from functools import cache
from threading import Lock

from django.utils.translation import gettext_lazy as _

from solver.engine.evaluate import Evaluation, evaluate
from solver.engine.position import Position
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Row, row_for
from solver.engine.strategies import Strategy
from solver.engine.suggest import best_guess

SECRET = "3632"
_comparing = Lock()

STRATEGIES = {
    Strategy.MINIMAX: {
        "name": _("Safest (Knuth)"),
        "about": _("Keeps the worst case small: good when you have only a few rows left."),
    },
    Strategy.ENTROPY: {
        "name": _("Most information"),
        "about": _("Learns the most from each reply: a good all-rounder in larger games."),
    },
    Strategy.MOST_PARTS: {
        "name": _("Most groups"),
        "about": _("Allows the most different replies: quick on average in small games."),
    },
    Strategy.EXPECTED_SIZE: {
        "name": _("Fewest left on average"),
        "about": _("Leaves the fewest codes on average: good for steady progress."),
    },
    Strategy.FEWEST: {
        "name": _("Fewest guesses"),
        "about": _("Plans the whole game ahead: the best average, where there is time to find it."),
    },
}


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


def comparison() -> list[tuple[object, list[Evaluation]]]:
    # The comparison is played once. Other visitors wait for the first one's result.
    with _comparing:
        return _comparison()


@cache
def _comparison() -> list[tuple[object, list[Evaluation]]]:
    return [
        (words["name"], [evaluate(rules, strategy) for rules in (CLASSIC, BULLS_AND_COWS)])
        for strategy, words in STRATEGIES.items()
    ]
