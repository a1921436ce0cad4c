"""The `fewest` strategy. It follows the book if it can, or else runs ever wider searches."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from solver.engine.book import book_for
from solver.engine.optimal import NEVER, OutOfTime, Search
from solver.engine.position import Position, WidePosition
from solver.engine.prices import Judge
from solver.engine.rules import Code
from solver.engine.strategies import Strategy
from solver.engine.suggest import ALTERNATIVES, Advice, Suggestion, suggest
from solver.engine.totals import look_up
from solver.engine.wide.exhaustive import least_total

WIDTHS = (1, 3, 10, 40, NEVER)
# Counted in pairs of guess and code. Beyond this, a single step of the search outlasts any time
# limit.
LARGEST = 10**9


@dataclass(frozen=True)
class Plan:
    guess: Code
    total: int  # Guesses still to go, summed over the remaining secrets.
    is_proven: bool
    # The search that found the plan, if any. It knows the later guesses too.
    search: Search | None = None


def plan(position: Position, out_of_time: Callable[[], bool]) -> Plan | None:
    """The best plan found in time, or None if not even the narrowest search finished."""
    if isinstance(position := position.open, WidePosition):
        least = least_total(position.left)
        return least and Plan(*least, is_proven=True)
    if position.remaining <= 2:
        return Plan(position.codes()[0], 2 * position.remaining - 1, is_proven=True)
    if (book := book_for(position.rules)) and (entry := book.follow(position.rows)):
        return Plan(*entry, is_proven=book.is_optimal)
    if proven := look_up(position):
        return Plan(proven.guess, proven.total, is_proven=True)
    if position.remaining * position.rules.total > LARGEST:
        return None
    best = None
    with suppress(OutOfTime):
        for width in WIDTHS:
            search = Search(position, width, out_of_time=out_of_time)
            if found := search.run(bound=best.total if best else NEVER):
                best = Plan(*found, is_proven=False, search=search)
            if best and search.is_exhaustive:
                return replace(best, is_proven=True)
    return best


def advise(
    position: Position, strategy: Strategy, out_of_time: Callable[[], bool]
) -> Advice | None:
    """Advice by any strategy.

    For `fewest`, the alternatives are the most informative guesses, each with its price.
    """
    advice = suggest(position, strategy, out_of_time)
    if advice is None or strategy != Strategy.FEWEST:
        return advice
    position = position.open
    if (found := plan(position, out_of_time)) is None:
        return replace(advice, best=replace(advice.best, exact=False))
    to_go = found.total / position.remaining
    best = Suggestion(found.guess, position.split(found.guess), found.is_proven, to_go, price=0)
    others = [other for other in (advice.best, *advice.alternatives) if other.shape != best.shape]
    others.sort(key=lambda other: not other.could_win)
    judge = Judge(out_of_time=out_of_time)
    own = judge.rate(position, best.guess)

    def priced(other: Suggestion) -> Suggestion:
        rating = judge.rate(position, other.guess)
        price, exact = max(rating.price - own.price, 0), rating.exact and found.is_proven
        return replace(other, exact=exact, to_go=to_go + price, price=price)

    return Advice(best, tuple(map(priced, others[:ALTERNATIVES])))
