"""A simple search for the least total of a few codes, under any rules. It gives up early."""

from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from solver.engine.kernels.any_rules import Grid
from solver.engine.kernels.jit import Ints
from solver.engine.rules import Code
from solver.engine.wide.code_set import CodeSet, codes_of
from solver.engine.wide.guesses import replies, reply_kinds, unlike_guesses

MOST_CODES, MOST_GUESSES = 64, 100_000
EFFORT = 20_000_000  # Cells of the table that may be looked at: about a third of a second.
NEVER = 1 << 40


class TooHard(Exception):
    pass


@dataclass
class _Search:
    table: Grid  # A row for each code, and a column for each guess.
    kinds: int
    effort: int = EFFORT
    known: dict[bytes, tuple[int, int | None]] = field(default_factory=dict)

    def least(self, codes: Ints, bound: int) -> tuple[int, int | None]:
        """The least total and its guess. If that is not under `bound`, a lower bound and None."""
        total, guess = self.known.get(codes.tobytes(), (0, None))
        if guess is not None or total >= bound:
            return total, guess
        table = self.table[codes]
        self._spend(table.size + table.shape[1] * self.kinds)
        cells = table + self.kinds * np.arange(table.shape[1])
        sizes = np.bincount(cells.ravel(), minlength=table.shape[1] * self.kinds)
        groups = sizes.reshape(-1, self.kinds)[:, 1:]
        floor_for = _floors(len(codes), max(int(np.count_nonzero(groups, axis=1).max()), 1))
        floors = len(codes) + floor_for[groups].sum(axis=1)
        useful = np.flatnonzero((floors < bound) & (groups.max(axis=1) < len(codes)))
        best_guess, best_total = None, bound
        for column in useful[np.argsort(floors[useful], kind="stable")].tolist():
            if (total := int(floors[column])) >= best_total:
                break
            for reply in np.flatnonzero(groups[column] > 2).tolist():
                self._spend(0)
                group = codes[table[:, column] == reply + 1]
                total -= int(floor_for[len(group)])
                total += self.least(group, best_total - total)[0]
                if total >= best_total:
                    break
            if total < best_total:
                best_guess, best_total = column, total
        self.known[codes.tobytes()] = best_total, best_guess
        return best_total, best_guess

    def _spend(self, cells: int) -> None:
        self.effort -= cells + 1000  # The 1000 stands for Python's overhead on each step.
        if self.effort < 0:
            raise TooHard


def _floors(most: int, branches: int) -> Ints:
    """A lower bound on the total for each number of codes, up to `most`.

    At best the first guess finds one code, the second finds one for each branch, and so on.
    """
    depths = [
        depth for depth in range(1, most + 1) for _ in range(min(branches ** (depth - 1), most))
    ]
    return np.cumsum([0, *depths[:most]])


def least_total(left: CodeSet) -> tuple[Code, int] | None:
    """A best guess and the least total, if they can be proven with little effort."""
    if len(left) > MOST_CODES:
        return None
    rules, codes = left.rules, left.spread(MOST_CODES)
    table = replies(rules, codes, codes)
    parts = [len(set(column)) for column in table.T.tolist()]
    if max(parts) >= len(codes) - 1:  # Nothing beats a guess that fits and leaves at most one pair.
        return codes_of(rules, codes)[parts.index(max(parts))], 3 * len(codes) - 1 - max(parts)
    # The search below uses no symmetry, so it needs every guess. Passing the whole alphabet as
    # played stops any guess from being left out.
    if (guesses := unlike_guesses(rules, [rules.alphabet], MOST_GUESSES)) is None:
        return None
    table = replies(rules, codes, guesses)
    columns = np.ascontiguousarray(table.T).view(f"V{2 * len(codes)}")
    kept = np.sort(np.unique(columns, return_index=True)[1])
    with suppress(TooHard):
        total, guess = _Search(table[:, kept], reply_kinds(rules)).least(
            np.arange(len(codes)), NEVER
        )
        return codes_of(rules, guesses[kept[guess:][:1]])[0], total
    return None
