"""The last resort: suppose one mark, and follow a few direct steps to a contradiction."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.engine.deduction._grid import Grid, Marks, each_bit, spell
from solver.engine.deduction._reasons import DIRECT, Clues, Found, broken, simplest
from solver.engine.deduction.steps import Break, Kind, Step

MOST_STEPS = 3


class Trial(NamedTuple):
    supposed: Marks
    grid: Grid
    path: tuple[tuple[Kind, Found], ...] = ()


def as_step(kind: Kind, found: Found) -> Step:
    numbers = tuple(clue.number for clue in found.clues)
    about, against, relies_on = spell(found.about), spell(found.against), found.relies_on.listed()
    return Step(kind, numbers, found.marks.listed(), about, against, relies_on=relies_on)


def suppose(grid: Grid, clues: Clues) -> Step | None:
    """The supposition that reaches a contradiction soonest, if any does.

    Suppositions about a symbol are tried first, and those about a cell only if none of them works.
    """
    symbols = list(each_bit(grid.left & ~grid.present))
    of_symbols = [Marks(present=bit) for bit in symbols] + [Marks(absent=bit) for bit in symbols]
    of_cells = [Marks(placed=bit) for bit in each_bit(grid.open)]
    return _first_to_break(grid, clues, of_symbols) or _first_to_break(grid, clues, of_cells)


def _first_to_break(grid: Grid, clues: Clues, options: Sequence[Marks]) -> Step | None:
    trials = [Trial(supposed, grid.marked(supposed)) for supposed in options]
    # The list grows as it is read. A trial with no contradiction is added again, one step longer.
    for trial in trials:
        if fault := broken(trial.grid, clues):
            return _conclude(grid, clues, trial, fault)
        if len(trial.path) < MOST_STEPS and (step := simplest(trial.grid, clues, DIRECT)):
            further = trial.grid.marked(step[1].marks)
            trials.append(Trial(trial.supposed, further, (*trial.path, step)))
    return None


def _conclude(grid: Grid, clues: Clues, trial: Trial, fault: Break) -> Step:
    path = trial.path
    for index in reversed(range(len(path))):  # Drop steps that the contradiction does not need.
        shorter = (*path[:index], *path[index + 1 :])
        if sooner := _replay(grid.marked(trial.supposed), clues, shorter):
            path, fault = shorter, sooner
    steps = tuple(as_step(*each) for each in path)
    named = {number for step in steps for number in step.clues} | {fault.clue}
    (mark,) = trial.supposed.listed()
    return Step(
        Kind.SUPPOSE,
        tuple(sorted(filter(None, named))),
        (mark._replace(is_in=not mark.is_in),),
        leads_to=steps,
        breaks=fault,
    )


def _replay(grid: Grid, clues: Clues, path: Sequence[tuple[Kind, Found]]) -> Break | None:
    for kind, found in path:
        if found not in DIRECT[kind](grid, clues):
            return None
        grid = grid.marked(found.marks)
    return broken(grid, clues)
