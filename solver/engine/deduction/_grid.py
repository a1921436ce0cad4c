"""The grid of symbols by places, as bit sets.

There are three kinds of set:

- Symbols: one bit for each digit.
- Cells: ten bits for each place. A cell is one symbol in one place.
- Copies: ten bits for the symbols' first copies, ten for their second copies, and so on. 112 has a
  first 1, a second 1 and a first 2.

The number of copies that a guess shares with the code is its bulls plus cows, with or without
repeats.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self

from solver.engine.deduction.steps import Mark
from solver.engine.rules import LENGTHS, Row, Rules

WIDTH = 10
SYMBOLS = (1 << WIDTH) - 1
EACH_PLACE = sum(1 << WIDTH * place for place in range(LENGTHS[-1]))


def symbols_in(cells: int) -> int:
    cells |= cells >> 3 * WIDTH
    return (cells | cells >> WIDTH | cells >> 2 * WIDTH) & SYMBOLS


def copies_in(cells: int) -> int:
    copies = 0
    while cells:
        copies |= (copies << WIDTH | SYMBOLS) & (cells & SYMBOLS) * EACH_PLACE
        cells >>= WIDTH
    return copies


def cell(symbol: str, place: int) -> int:
    return 1 << WIDTH * (place - 1) + int(symbol)


def each_bit(bits: int) -> Iterable[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


def read_cell(bit: int) -> tuple[str, int]:
    place, symbol = divmod(bit.bit_length() - 1, WIDTH)
    return str(symbol), place + 1


def spell(bits: int) -> str:
    return "".join(sorted(read_cell(bit)[0] for bit in each_bit(bits)))


class Clue(NamedTuple):
    number: int
    cells: int
    copies: int
    bulls: int
    right: int

    @classmethod
    def of(cls, number: int, row: Row) -> Self:
        cells = sum(cell(symbol, place) for place, symbol in enumerate(row.guess, 1))
        return cls(number, cells, copies_in(cells), row.bulls, row.bulls + row.cows)


class Marks(NamedTuple):
    present: int = 0
    absent: int = 0
    placed: int = 0
    crossed: int = 0

    @classmethod
    def of(cls, marks: Iterable[Mark]) -> Self:
        sets = [0, 0, 0, 0]
        for symbol, place, is_in in marks:
            sets[2 * bool(place) + (not is_in)] |= cell(symbol, place or 1)
        return cls(*sets)

    def listed(self) -> tuple[Mark, ...]:
        return tuple(
            Mark(symbol, place if index >= 2 else None, is_in=index % 2 == 0)
            for index, bits in enumerate(self)
            for symbol, place in sorted(map(read_cell, each_bit(bits)))
        )


class Grid:
    """What is known about the code.

    Marking a symbol as out crosses out its cell in every place. Marking a cell as certain crosses
    out its rivals: the other symbols in that place and, without repeats, that symbol elsewhere.
    """

    def __init__(self, rules: Rules, present: int, left: int, placed: int, possible: int) -> None:
        self.rules = rules
        # `present` is the symbols known to be in the code. `left` is the symbols not ruled out.
        self.present, self.left = present, left
        self.placed, self.possible = placed, possible  # Cells: certain, and not crossed out.
        self.open = possible & ~placed
        # Copies that the code is known to have, and those that it may have.
        self.has = present | copies_in(placed) if rules.repeats else present
        self.may_have = left | copies_in(possible) if rules.repeats else left

    @classmethod
    def blank(cls, rules: Rules) -> "Grid":
        symbols = sum(cell(symbol, 1) for symbol in rules.alphabet)
        return cls(rules, 0, symbols, 0, symbols * EACH_PLACE % (1 << WIDTH * rules.length))

    def marked(self, marks: Marks) -> "Grid":
        placed, newly_placed = self.placed | marks.placed, symbols_in(marks.placed)
        rivals = 0 if self.rules.repeats else newly_placed * EACH_PLACE
        for bit in each_bit(marks.placed):
            rivals |= SYMBOLS << (bit.bit_length() - 1) // WIDTH * WIDTH
        gone = marks.crossed | marks.absent * EACH_PLACE | rivals & ~placed
        present = self.present | marks.present | newly_placed
        return Grid(self.rules, present, self.left & ~marks.absent, placed, self.possible & ~gone)

    @property
    def is_solved(self) -> bool:
        return self.placed.bit_count() == self.rules.length

    def column(self, place: int) -> int:
        return self.possible & SYMBOLS << WIDTH * (place - 1)

    def line(self, symbols: int) -> int:
        return self.possible & symbols * EACH_PLACE

    def marks_showing(self, copies: int) -> Marks:
        """The marks that show that the code has these copies."""
        repeated = symbols_in(copies & ~SYMBOLS)
        return Marks(present=copies & SYMBOLS & ~repeated, placed=self.line(repeated) & self.placed)

    def marks_denying(self, copies: int) -> Marks:
        """The marks that show that the code has none of these copies."""
        absent = copies & SYMBOLS
        lines = (symbols_in(copies) & ~absent) * EACH_PLACE % (1 << WIDTH * self.rules.length)
        return Marks(absent=absent, crossed=lines & ~self.possible)

    def having(self, copies: int) -> Marks:
        """What can be marked, given that the code has these copies."""
        copies &= ~self.has
        in_every_cell = symbols_in(copies >> WIDTH) & ~symbols_in(
            self.may_have & ~self.has & ~copies
        )
        present = copies & SYMBOLS & ~in_every_cell
        return Marks(present=present, placed=self.line(in_every_cell) & self.open)

    def lacking(self, copies: int) -> Marks:
        """What can be marked, given that the code has none of these copies."""
        copies &= self.may_have & ~self.has
        no_more = symbols_in(copies & copies_in(self.placed) << WIDTH) if copies > SYMBOLS else 0
        return Marks(absent=copies & SYMBOLS, crossed=self.line(no_more) & self.open)
