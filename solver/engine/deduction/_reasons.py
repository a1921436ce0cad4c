"""A function for each kind of step except supposing. Each yields the marks that it can make."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

from solver.engine.deduction._grid import (
    EACH_PLACE,
    SYMBOLS,
    Clue,
    Grid,
    Marks,
    cell,
    each_bit,
    spell,
    symbols_in,
)
from solver.engine.deduction.steps import Break, Fault, Kind


class Found(NamedTuple):
    marks: Marks
    clues: tuple[Clue, ...] = ()
    about: int = 0  # A set of copies or of cells. See `Step` for this field and the next two.
    against: int = 0
    relies_on: Marks = Marks()


Clues: TypeAlias = Sequence[Clue]
Findings: TypeAlias = Iterator[Found]


def _twins(clue: Clue, cells: int) -> int:
    """The clue's other cells that hold the same symbols as `cells`.

    A step names only the symbol, which does not say which of its cells is meant.
    """
    return clue.cells & symbols_in(cells) * EACH_PLACE & ~cells


def _no_zero_first(grid: Grid, clues: Clues) -> Findings:
    if grid.rules.bars_zero:
        yield Found(Marks(crossed=grid.open & cell("0", 1)))


def _nothing_right(grid: Grid, clues: Clues) -> Findings:
    for clue in clues:
        if not clue.right and clue.copies & grid.left:
            yield Found(grid.lacking(clue.copies), (clue,))


def _only_symbol(grid: Grid, clues: Clues) -> Findings:
    for place in range(1, grid.rules.length + 1):
        if (cells := grid.column(place)).bit_count() == 1 and cells & grid.open:
            yield Found(Marks(placed=cells))


def _only_place(grid: Grid, clues: Clues) -> Findings:
    for symbol in each_bit(grid.present & ~symbols_in(grid.placed)):
        if (cells := grid.line(symbol)).bit_count() == 1:
            yield Found(Marks(placed=cells), about=symbol)


def _no_place(grid: Grid, clues: Clues) -> Findings:
    if symbols := grid.left & ~grid.present & ~symbols_in(grid.possible):
        yield Found(Marks(absent=symbols), about=symbols)


def _code_is_full(grid: Grid, clues: Clues) -> Findings:
    if grid.has.bit_count() == grid.rules.length:
        yield Found(grid.lacking(grid.may_have), about=grid.has)


def _just_enough(grid: Grid, clues: Clues) -> Findings:
    if grid.may_have.bit_count() == grid.rules.length:
        yield Found(grid.having(grid.may_have), about=grid.may_have)


def _no_bulls(grid: Grid, clues: Clues) -> Findings:
    for clue in clues:
        if not clue.bulls and (cells := clue.cells & grid.open):
            yield Found(Marks(crossed=cells), (clue,))


def _needs_all(grid: Grid, clues: Clues) -> Findings:
    for clue in clues:
        if (left := clue.copies & grid.may_have).bit_count() == clue.right and left & ~grid.has:
            yield Found(grid.having(left), (clue,), left)


def _all_found(grid: Grid, clues: Clues) -> Findings:
    for clue in clues:
        found = clue.copies & grid.has
        if found.bit_count() == clue.right and clue.copies & grid.may_have != found:
            yield Found(grid.lacking(clue.copies), (clue,), found)


def _bulls_needed(grid: Grid, clues: Clues) -> Findings:
    for clue in clues:
        if (cells := clue.cells & grid.possible).bit_count() == clue.bulls and cells & grid.open:
            ruled_out = Marks(crossed=_twins(clue, cells))
            yield Found(Marks(placed=cells & grid.open), (clue,), cells, relies_on=ruled_out)


def _bulls_found(grid: Grid, clues: Clues) -> Findings:
    for clue in clues:
        found = clue.cells & grid.placed
        if found.bit_count() == clue.bulls and clue.cells & grid.open:
            which = Marks(placed=found & symbols_in(_twins(clue, found)) * EACH_PLACE)
            yield Found(Marks(crossed=clue.cells & grid.open), (clue,), found, relies_on=which)


def _disagree(grid: Grid, clues: Clues) -> Findings:
    for one in (clue for clue in clues if clue.bulls == clue.right):
        for other in (clue for clue in clues if not clue.bulls):
            symbols = symbols_in(one.cells) & ~symbols_in(one.cells & ~other.cells)
            if symbols := symbols & grid.left & ~grid.present:
                yield Found(Marks(absent=symbols), (one, other), symbols)


def _no_cows(grid: Grid, clues: Clues) -> Findings:
    for clue in (clue for clue in clues if clue.bulls == clue.right):
        cells = clue.cells & grid.possible
        if absent := symbols_in(clue.cells) & ~symbols_in(cells) & grid.left & ~grid.present:
            yield Found(Marks(absent=absent), (clue,), absent)
        lines = (cells & symbol * EACH_PLACE for symbol in each_bit(grid.present))
        if placed := sum(line for line in lines if line.bit_count() == 1) & grid.open:
            ruled_out = Marks(crossed=_twins(clue, placed))
            yield Found(Marks(placed=placed), (clue,), placed, relies_on=ruled_out)


def _cannot_spare(grid: Grid, clues: Clues) -> Findings:
    for clue in clues if grid.rules.repeats else ():
        left = clue.copies & grid.may_have
        for symbol in each_bit(symbols_in(left & ~SYMBOLS) & ~grid.present):
            if (left & ~(symbol * EACH_PLACE)).bit_count() < clue.right:
                ruled_out = grid.marks_denying(clue.copies & ~left & ~(symbol * EACH_PLACE))
                yield Found(Marks(present=symbol), (clue,), symbol, relies_on=ruled_out)


def _rest_found(grid: Grid, clues: Clues) -> Findings:
    for clue in clues:
        if (found := grid.has & ~clue.copies).bit_count() == grid.rules.length - clue.right:
            yield Found(grid.lacking(~clue.copies), (clue,), found)


def _rest_needed(grid: Grid, clues: Clues) -> Findings:
    for clue in clues:
        if (left := grid.may_have & ~clue.copies).bit_count() == grid.rules.length - clue.right:
            yield Found(grid.having(left), (clue,), left)


def _cover(grid: Grid, clues: Clues) -> Findings:
    for one, other in combinations(clues, 2):
        both = one.copies | other.copies
        besides = grid.has & ~both
        is_whole = one.right + other.right + besides.bit_count() == grid.rules.length
        if is_whole and not one.copies & other.copies & grid.may_have:
            known = grid.marks_showing(besides)
            yield Found(grid.lacking(~both), (one, other), besides, relies_on=known)


def _compare(grid: Grid, clues: Clues) -> Findings:
    """Find two clues where the first has more symbols right by the largest possible margin.

    The code must then have every possible copy that only the first clue has. Of the copies that
    only the second clue has, the code has just those already known.
    """
    for one, other in permutations(clues, 2):
        gained = one.copies & ~other.copies & grid.may_have
        lost = other.copies & ~one.copies
        shared = one.copies & other.copies & grid.may_have
        if shared and one.right - other.right == gained.bit_count() - (lost & grid.has).bit_count():
            more, fewer = grid.having(gained), grid.lacking(lost)
            marks = more._replace(absent=fewer.absent, crossed=fewer.crossed)
            known = grid.marks_showing(lost & grid.has)
            yield Found(marks, (one, other), gained, lost & grid.may_have, known)


Reasons: TypeAlias = dict[Kind, Callable[[Grid, Clues], Findings]]

DIRECT: Reasons = {
    Kind.NO_ZERO_FIRST: _no_zero_first,
    Kind.NOTHING_RIGHT: _nothing_right,
    Kind.ONLY_SYMBOL: _only_symbol,
    Kind.ONLY_PLACE: _only_place,
    Kind.NO_PLACE: _no_place,
    Kind.CODE_IS_FULL: _code_is_full,
    Kind.JUST_ENOUGH: _just_enough,
    Kind.NO_BULLS: _no_bulls,
    Kind.NEEDS_ALL: _needs_all,
    Kind.ALL_FOUND: _all_found,
    Kind.BULLS_NEEDED: _bulls_needed,
    Kind.BULLS_FOUND: _bulls_found,
    Kind.DISAGREE: _disagree,
    Kind.NO_COWS: _no_cows,
    Kind.CANNOT_SPARE: _cannot_spare,
}
COUNTING: Reasons = {
    Kind.REST_FOUND: _rest_found,
    Kind.REST_NEEDED: _rest_needed,
    Kind.COVER: _cover,
    Kind.COMPARE: _compare,
}


def simplest(grid: Grid, clues: Clues, reasons: Reasons) -> tuple[Kind, Found] | None:
    for kind, reason in reasons.items():
        for found in reason(grid, clues):
            if any(found.marks):
                return kind, found
    return None


def broken(grid: Grid, clues: Clues) -> Break | None:
    """An obvious contradiction that shows that no code fits the grid, if there is one."""
    for clue in clues:
        if (found := clue.copies & grid.has).bit_count() > clue.right:
            return Break(Fault.TOO_MANY_RIGHT, clue.number, spell(found))
        if (left := clue.copies & grid.may_have).bit_count() < clue.right:
            return Break(Fault.TOO_FEW_RIGHT, clue.number, spell(left))
        if (found := clue.cells & grid.placed).bit_count() > clue.bulls:
            return Break(Fault.TOO_MANY_BULLS, clue.number, spell(found))
        if (clue.cells & grid.possible).bit_count() < clue.bulls:
            return Break(Fault.TOO_FEW_BULLS, clue.number)
    if grid.has.bit_count() > grid.rules.length:
        return Break(Fault.TOO_MANY_SYMBOLS, about=spell(grid.has))
    if grid.may_have.bit_count() < grid.rules.length:
        return Break(Fault.TOO_FEW_SYMBOLS)
    if stranded := grid.present & ~symbols_in(grid.possible):
        return Break(Fault.NOWHERE_TO_GO, about=spell(stranded))
    for place in range(1, grid.rules.length + 1):
        if not grid.column(place):
            return Break(Fault.EMPTY_PLACE, about=str(place))
    return None
