"""Solves a riddle as a person does, in steps on the grid of symbols by places."""

from collections.abc import Iterable, Iterator, Sequence

from solver.engine.deduction._grid import Clue, Grid, Marks
from solver.engine.deduction._reasons import COUNTING, DIRECT, simplest
from solver.engine.deduction._supposing import as_step, suppose
from solver.engine.deduction.steps import Kind, Level, Mark, Step
from solver.engine.rules import Row, Rules

__all__ = ["Kind", "Level", "Mark", "Step", "deduce", "level_of", "reaches_answer"]

_REASONS = DIRECT | COUNTING


def deduce(rules: Rules, rows: Sequence[Row], known: Iterable[Mark] = ()) -> Iterator[Step]:
    """Yield the simplest step each time, until every place is certain or no step is found.

    Some code must fit both the rows and the `known` marks.
    """
    clues = [Clue.of(number, row) for number, row in enumerate(rows, 1)]
    grid = Grid.blank(rules).marked(Marks.of(known))
    while not grid.is_solved:
        found = simplest(grid, clues, _REASONS)
        if (step := as_step(*found) if found else suppose(grid, clues)) is None:
            return
        yield step
        grid = grid.marked(Marks.of(step.marks))


def reaches_answer(rules: Rules, steps: Iterable[Step]) -> bool:
    places = {mark.place for step in steps for mark in step.marks if mark.place and mark.is_in}
    return len(places) == rules.length


def level_of(steps: Iterable[Step]) -> Level:
    kinds = {step.kind for step in steps}
    if Kind.SUPPOSE in kinds:
        return Level.HARD
    return Level.EASY if kinds.isdisjoint(COUNTING) else Level.MEDIUM
