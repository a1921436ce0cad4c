"""Chooses the CPU's next guess. The CPU sees its own rows and never the secret."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

import numpy as np

from solver.engine.book import book_guess
from solver.engine.disguise import Disguise
from solver.engine.position import Position
from solver.engine.rules import Code, Row, Rules, row_for
from solver.engine.space import codes_of, pack, replies, space_of
from solver.engine.strategies import Strategy
from solver.engine.suggest import good_guess


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


# The chance, on each turn, that the CPU recalls an earlier row in full. If it does not, it has the
# same chance of recalling the row's total of bulls and cows.
RECALL = {Level.EASY: 0.2, Level.NORMAL: 0.36}
# In strict play every guess must fit, so the CPU cannot forget rows. Instead the weaker levels draw
# this many codes that fit, and play the worst of them.
POOREST_OF = {Level.EASY: 16, Level.NORMAL: 2}


def next_guess(
    rules: Rules, level: Level, rows: Sequence[Row], random: Random, *, strict: bool = False
) -> Code:
    if Level(level) is Level.HARD:
        return _best(rules, rows, random, strict)
    if strict:
        return _poorest(Position.of(rules, rows), POOREST_OF[level], random)
    return _forgetful(rules, rows, RECALL[level], random)


def _best(rules: Rules, rows: Sequence[Row], random: Random, strict: bool) -> Code:
    """A strong guess, chosen with the symbols renamed and the places shuffled at random.

    Without that disguise the CPU would always play the same book guesses and break ties the same
    way, so a player could learn which secrets take it longest.
    """
    disguise = Disguise.draw(rules, random)
    position = Position.of(rules, map(disguise.on_row, rows))
    guess = None if strict else book_guess(position)
    return disguise.off(guess or good_guess(position, Strategy.EXPECTED_SIZE, must_fit=strict))


def _poorest(position: Position, among: int, random: Random) -> Code:
    ids = position.ids[[random.randrange(position.remaining) for _ in range(among)]]
    codes = codes_of(position.space, position.space.values[ids].tolist())
    return max(codes, key=lambda code: sum(size**2 for size in position.split(code).values()))


def _forgetful(rules: Rules, rows: Sequence[Row], recall: float, random: Random) -> Code:
    """A random unplayed code that fits the latest row, and whatever is recalled of the others."""
    space = space_of(rules)
    codes = space.ids
    for turn, row in enumerate(rows, 1):
        answers = replies(space, codes, row.guess)
        bulls, cows = np.divmod(answers, 8)
        if turn == len(rows) or random.random() < recall:
            codes = codes[answers == pack(row.reply)]
        elif random.random() < recall:
            # The CPU recalls how many symbols were right, but not how many were in place.
            codes = codes[(bulls + cows == row.bulls + row.cows) & (bulls < rules.length)]
        else:
            codes = codes[bulls < rules.length]
    return codes_of(space, [space.values[codes[random.randrange(len(codes))]]])[0]


def play_alone(
    rules: Rules, level: Level, secret: Code, random: Random, *, strict: bool = False
) -> list[Row]:
    """Plays a whole game against the secret, to measure how strong a level is."""
    rows: list[Row] = []
    while not (rows and rows[-1].wins):
        rows.append(row_for(secret, next_guess(rules, level, rows, random, strict=strict)))
    return rows
