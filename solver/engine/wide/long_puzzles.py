"""Finds codes that fit, where there are too many to list, with a SAT solver."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from pysat.formula import IDPool
from pysat.solvers import Gluecard4

from solver.engine import refusals
from solver.engine.rules import Code, Row, Rules, Told
from solver.engine.wide.code_set import codes_of, every_code

CONFLICTS = 2_000  # The SAT solver's conflicts between looks at the clock.


class Found(NamedTuple):
    codes: list[Code]  # Lowest first.
    is_all: bool


def find_codes(
    rules: Rules,
    rows: Sequence[Row],
    most: int = 100,
    out_of_time: Callable[[], bool] = lambda: False,
) -> Found:
    """Up to `most` codes that fit the rows.

    Raises `OutOfReach` if time runs out before a code is found or shown not to exist.
    """
    rows = [row._replace(guess=rules.spell(row.guess)) for row in rows]
    for row in rows:
        rules.check_symbols(row.guess)
    if rules.words:
        left = every_code(rules)
        for row in rows:
            left = left.giving(row.guess, row.reply)
        return Found(codes_of(rules, left.at(np.arange(len(left))[:most])), len(left) <= most)
    codes: list[Code] = []
    with Gluecard4() as solver:
        puzzle = _Puzzle(rules, solver)
        for row in rows:
            puzzle.add(row)
        while True:
            solver.conf_budget(CONFLICTS)
            # `expect_interrupt` is what lets other threads run while the solver works.
            fits = solver.solve_limited(expect_interrupt=True)
            if fits is False or (fits and len(codes) == most):
                return Found(sorted(codes), is_all=not fits)
            if fits:
                codes.append(puzzle.take(solver.get_model()))
            if out_of_time():
                if not codes and not fits:
                    raise refusals.OutOfReach
                return Found(sorted(codes), is_all=False)


class _Puzzle:
    """A variable for each symbol in each place, and what the rules and the rows say of them."""

    def __init__(self, rules: Rules, solver: Gluecard4) -> None:
        self.rules, self.solver, self.names = rules, solver, IDPool()
        self.places = range(rules.length)
        self.at = {cell: self.names.id(cell) for cell in product(self.places, rules.alphabet)}
        self.true: int = self.names.id("true")
        solver.add_clause([self.true])
        for place in self.places:
            self._exactly(1, [self.at[place, symbol] for symbol in rules.alphabet])
        for symbol in "" if rules.repeats else rules.alphabet:
            solver.add_atmost([self.at[place, symbol] for place in self.places], 1)
        if rules.bars_zero:
            solver.add_clause([-self.at[0, "0"]])

    def add(self, row: Row) -> None:
        if self.rules.reply is not Told.TOTAL:
            self._exactly(row.bulls, [self.at[cell] for cell in enumerate(row.guess)])
        if self.rules.reply is not Told.BULLS:
            copies = [(s, n + 1) for s, count in Counter(row.guess).items() for n in range(count)]
            self._exactly(sum(row.reply), [self._has(self.rules.length, *each) for each in copies])

    def take(self, model: list[int]) -> Code:
        """Read the code from a SAT model, and rule that code out so that the next one differs."""
        cells = [cell for cell, variable in self.at.items() if model[variable - 1] > 0]
        self.solver.add_clause([-self.at[cell] for cell in cells])
        return "".join(symbol for _place, symbol in cells)

    def _has(self, places: int, symbol: str, copies: int) -> int:
        """A variable for "`symbol` is in at least `copies` of the first `places` places"."""
        if copies == 0 or copies > places:
            return self.true if copies == 0 else -self.true
        is_new = (places, symbol, copies) not in self.names.obj2id
        has: int = self.names.id((places, symbol, copies))
        if is_new:
            here = self.at[places - 1, symbol]
            before, nearly = (self._has(places - 1, symbol, n) for n in (copies, copies - 1))
            implied = [[-before, has], [-nearly, -here, has]]
            for clause in [*implied, [-has, before, here], [-has, nearly]]:
                self.solver.add_clause(clause)
        return has

    def _exactly(self, count: int, variables: list[int]) -> None:
        self.solver.add_atmost(variables, count)
        if count == 1:
            self.solver.add_clause(variables)
        else:
            self.solver.add_atmost([-each for each in variables], len(variables) - count)
