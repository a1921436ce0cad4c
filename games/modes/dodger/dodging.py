"""Chooses the reply that keeps the guesser going longest."""

from functools import lru_cache

from solver.engine.position import Position
from solver.engine.prices import Judge
from solver.engine.rules import Code, Row, Rules


@lru_cache(maxsize=256)
def dodge(rules: Rules, rows: tuple[Row, ...], guess: Code) -> Code:
    """A secret that fits the rows, and gives this guess the reply that is worst for the guesser.

    The worst reply is the one after which a win takes the most guesses to force. A tie goes to the
    reply that leaves the most codes.
    """
    position, judge = Position.of(rules, rows), Judge()
    ways = [position.after(Row(guess, *reply)) for reply in position.split(guess)]
    ways = [way for way in ways if not way.solved] or ways
    worst = max(ways, key=lambda way: (judge.turns_to_force(way), way.remaining))
    return worst.codes(limit=1)[0]


def fewest_to_force(rules: Rules) -> int:
    return Judge().turns_to_force(Position.of(rules))
