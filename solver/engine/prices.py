"""The one judge of a guess: what it throws away, in guesses, against perfect play."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from solver.engine import refusals
from solver.engine.book import book_for
from solver.engine.optimal import NEVER, OutOfTime, Search
from solver.engine.position import Position, WidePosition
from solver.engine.rules import Code, Reply, Row, Rules
from solver.engine.strategies import Strategy
from solver.engine.suggest import good_guess, suggest
from solver.engine.totals import QUICK, look_up, totals_for
from solver.engine.wide.exhaustive import least_total

# Limits for games with no proven totals. A game of up to `key` codes is searched to the end once at
# most `value` codes remain. Strict play doubles the value.
SMALL = {700: 700, 10_000: 150, 40_000: 60, 200_000: 30, math.inf: 16}


class Least(NamedTuple):
    """A best guess, and the guesses that perfect play takes, summed over the codes that fit."""

    guess: Code
    total: int
    exact: bool


@dataclass(frozen=True)
class Rating:
    guess: Code
    split: dict[Reply, int]
    total: int  # Like `least.total`, but with this guess played first.
    least: Least
    exact: bool  # False if `total` is an estimate.

    @property
    def codes(self) -> int:
        return sum(self.split.values())

    @property
    def to_go(self) -> float:
        """The average number of guesses to go, this one included, if later play is perfect."""
        return self.total / self.codes

    @property
    def price(self) -> float:
        return (self.total - self.least.total) / self.codes

    @property
    def worst(self) -> int:
        return max(self.split.values())

    @property
    def could_win(self) -> bool:
        return Reply(len(self.guess), 0) in self.split


@dataclass
class Judge:
    """Rates guesses. A judge remembers what it has proven, so use one for all of a game's rows."""

    strict: bool = False  # Only a code that fits may be guessed.
    out_of_time: Callable[[], bool] = lambda: False  # Once true, the judge only estimates.
    ran_out: bool = field(default=False, init=False)
    _latest: tuple[Position, Least] | None = field(default=None, init=False, repr=False)
    _search: Search | None = field(default=None, init=False, repr=False)

    def least(self, position: Position) -> Least:
        if not position.remaining:
            raise refusals.NothingFits
        return self._proven(position.open) or self._estimated(position.open)

    def rate(self, position: Position, guess: Code) -> Rating:
        """The guess need not fit the rows, and may repeat a symbol where the secret may not."""
        position.rules.check_symbols(guess)
        if self._latest is None or self._latest[0] is not position:
            self._latest = position, self.least(position)
        least, position = self._latest[1], position.open
        split = position.split(guess)
        if guess == least.guess:
            return Rating(guess, split, least.total, least, least.exact)
        if least.exact:
            later = (position.after(Row(guess, *r)).open for r in split if r.bulls < len(guess))
            totals = [self._proven(each) for each in later]
            if all(totals):
                total = position.remaining + sum(each.total for each in totals if each)
                return Rating(guess, split, total, least, exact=True)
        best = position.split(least.guess)
        excess = _roughly(position.rules, split, best) - _roughly(position.rules, best, best)
        if len(split) == 1 and Reply(len(guess), 0) not in split:
            excess = position.remaining  # The guess tells nothing, so it wastes one whole guess.
        return Rating(guess, split, least.total + max(excess, 0), least, exact=False)

    def turns_to_force(self, position: Position) -> int:
        """The fewest guesses that are sure to find the secret, when any guess may be played."""
        if proven := look_up(position):
            return proven.turns
        search = self._search_for(position)
        return next(turns for turns in count(1) if search.can_force(position, turns))

    def _search_for(self, position: Position) -> Search:
        search = self._search
        is_usable = search and search.start.rules == position.rules
        if not search or not is_usable or search.start.remaining < position.remaining:
            start = Position.of(position.rules) if position.rules.total <= 10_000 else position
            search = Search(start, NEVER, out_of_time=self.out_of_time, strict=self.strict)
            self._search = search
        return search

    def _proven(self, position: Position) -> Least | None:
        if position.remaining <= 2:
            return Least(position.codes()[0], 2 * position.remaining - 1, exact=True)
        if isinstance(position, WidePosition):
            if self.strict:
                raise refusals.OnlyUsualRules
            if position.remaining > 8 and self.out_of_time():
                self.ran_out = True
                return None
            found = least_total(position.left)
            return found and Least(*found, exact=True)
        if position.remaining > QUICK and (proven := look_up(position, self.strict)):
            return Least(proven.guess, proven.total, exact=True)
        small = next(codes for size, codes in SMALL.items() if position.rules.total <= size)
        if position.remaining > small * (1 + self.strict) and not totals_for(
            position.rules, self.strict
        ):
            return None
        kept = _kept_for(position.rules, position.rows, self.strict)
        with suppress(OutOfTime):
            if not kept and not (self.ran_out and position.remaining > small // 4):
                kept.append(self._search_for(position).run(position))
        self.ran_out |= not kept
        return Least(*kept[0], exact=True) if kept and kept[0] else None

    def _estimated(self, position: Position) -> Least:
        """Estimate from the book if possible, or else from the sizes of a good guess's groups."""
        book = None if self.strict else book_for(position.rules)
        if entry := book and book.follow(position.rows):
            return Least(*entry, exact=False)
        advice = (
            None
            if position.rules.is_usual
            else suggest(position, Strategy.FEWEST, self.out_of_time)
        )
        guess = (
            advice.best.guess
            if advice
            else good_guess(position, Strategy.FEWEST, must_fit=self.strict)
        )
        split = position.split(guess)
        return Least(guess, _roughly(position.rules, split, split), exact=False)


@lru_cache(maxsize=20_000)
def _kept_for(rules: Rules, rows: tuple[Row, ...], strict: bool) -> list[tuple[Code, int] | None]:
    """A cached list, empty at first, in which the caller stores a search's result.

    The result is kept because a review asks about the same positions again and again.
    """
    return []


def forget() -> None:
    """Drops all that has been proven in this process, so that a benchmark starts from nothing."""
    _kept_for.cache_clear()


def rate(position: Position, guess: Code, *, strict: bool = False) -> Rating:
    """What a guess is worth in a position, however long that takes."""
    return Judge(strict).rate(position, guess)


def _roughly(rules: Rules, split: dict[Reply, int], best: dict[Reply, int]) -> int:
    """Estimate a total from the sizes of a guess's groups. The 1.25 fits it to the books."""
    replies = (rules.length + 1) * (rules.length + 2) // 2 - 1 if rules.is_usual else len(best)
    growth = 1.25 / math.log(max(replies, 2))
    later = (size for reply, size in split.items() if reply.bulls < rules.length)
    costs = (max(2 * size - 1, size * (1 + growth * math.log(size))) for size in later)
    return sum(split.values()) + round(sum(costs))
