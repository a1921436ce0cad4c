"""The search for the fewest guesses, summed over every remaining secret. See kernels/search.py."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event

import numpy as np

from solver.engine.kernels.candidates import GUESS
from solver.engine.kernels.codes import WIDTH
from solver.engine.kernels.floors import (
    ENTRIES,
    ID_BITS,
    NEVER,
    STEPS,
    WAS_CUT_OFF,
    Work,
    most_promising_first,
    options,
)
from solver.engine.kernels.jit import Ints
from solver.engine.kernels.memo import BEST, COST, UNSOLVED, enlarged, slot_for
from solver.engine.kernels.parts import rows_for
from solver.engine.kernels.search import (
    ANY_NUMBER,
    MOST_KEPT,
    PAUSED,
    can_force,
    key_of,
    least_cost,
)
from solver.engine.position import Position
from solver.engine.rules import Code
from solver.engine.space import codes_of, digits_of

__all__ = ["ANY_NUMBER", "ID_BITS", "MOST_KEPT", "NEVER", "Known", "OutOfTime", "Search"]

SLICE = 4_000  # Steps before the first look at the clock: about 20 ms.
ROOM_FOR_ROWS = 24 << 20  # Bytes.

# Cleared while another process compiles the kernels, so that searches here wait for its work.
may_search = Event()
may_search.set()


class OutOfTime(Exception):
    pass


@dataclass(slots=True)
class Known:
    """What the search knows of a set of codes.

    If `guess` is set, `cost` is the total with that guess. Otherwise `cost` is only a floor (a
    lower bound).
    """

    cost: int
    guess: int | None = None


@dataclass
class Search:
    """One search, which tries at most `width` guesses in each position."""

    start: Position
    width: int
    turns: int = ANY_NUMBER  # The most guesses that any one secret may still take.
    out_of_time: Callable[[], bool] = lambda: False
    progress: Callable[[int], object] = lambda codes: None
    is_exhaustive: bool = True  # Until the width cuts off a guess that might have been better.
    strict: bool = False  # Only a code that fits may be guessed.

    def __post_init__(self) -> None:
        self.space = self.start.space
        self.floors = _floors(self.start.remaining + 1, self.space.length)
        sizes = np.arange(len(self.floors))
        self.promise = np.rint(1000 * sizes * (1 + 0.5 * np.log(np.maximum(sizes, 1)))).astype(int)
        # In a large game the tables in kernels/parts.py take long to make, so only a wide search
        # gains from them.
        wants_rows = len(self.space.ids) <= 4_000 * min(self.width + 2, 10) and not self.strict
        self._work = Work(
            width=self.width,
            strict=self.strict,
            floors=self.floors,
            promise=self.promise,
            played=digits_of([]),
            counters=np.zeros(3, np.int64),
            memo=np.zeros((1 << 12, 3), np.int64),
            rows=rows_for(self.space, ROOM_FOR_ROWS if wants_rows else 0),
        )

    def run(self, position: Position | None = None, bound: int = NEVER) -> tuple[Code, int] | None:
        """The best guess and its total, or None if the total is not under `bound`.

        `position` may be any position with no more codes than the start. The search remembers its
        work, so positions that follow from one already searched are quick.
        """
        position, turns = position or self.start, self.turns
        if turns != ANY_NUMBER:
            turns -= len(position.rows) - len(self.start.rows)
        self._finish(least_cost, position, turns, bound)
        self.progress(position.remaining)
        known = self._known(position, turns)
        if known.guess is None or known.cost >= bound:
            return None
        return codes_of(self.space, [self.space.values[known.guess]])[0], known.cost

    def can_force(self, position: Position, turns: int) -> bool:
        """Whether `turns` guesses are enough whatever the secret is. The width does not apply."""
        return bool(self._finish(can_force, position, turns))

    def openings(self) -> list[Code]:
        """The first guesses, most promising first. Of guesses alike by symmetry, one is listed."""
        self._lay_out(self.start)
        found = options(self.space, self._work, self.start.ids, len(self.start.rows), NEVER, 0)
        ids = found[most_promising_first(found), GUESS]
        return codes_of(self.space, self.space.values[ids].tolist())

    def _lay_out(self, position: Position) -> None:
        if position.remaining > self.start.remaining:
            raise ValueError("A search cannot take more codes than it started with.")
        played = digits_of([row.guess for row in position.rows])
        room = np.zeros((min(position.remaining, 1000), WIDTH), np.uint8)
        self._work = self._work._replace(played=np.concatenate([played, room]))

    def _finish(self, kernel: Callable[..., int], position: Position, *more: int) -> int:
        """Call a kernel again and again until it has an answer.

        The kernel pauses now and then, so that the clock can be read and the memo can grow.
        """
        while not may_search.wait(0.05):
            if self.out_of_time():
                raise OutOfTime
        self._lay_out(position)
        steps = SLICE + len(self.space.ids) * position.remaining // 10_000
        while True:
            work = self._work
            if 2 * work.counters[ENTRIES] > len(work.memo):
                work = self._work = work._replace(memo=enlarged(work.memo))
            work.counters[STEPS] = steps
            answer = kernel(self.space, work, position.ids, len(position.rows), *more)
            self.is_exhaustive &= not work.counters[WAS_CUT_OFF]
            if answer != PAUSED:
                return answer
            if self.out_of_time():
                raise OutOfTime
            steps += steps // 8  # The kernel spends some steps getting back to where it paused.

    def _known(self, position: Position, turns: int) -> Known:
        entry = self._work.memo[slot_for(self._work.memo, key_of(position.ids, turns))]
        return Known(int(entry[COST]), None if entry[BEST] == UNSOLVED else int(entry[BEST]))


def _floors(most: int, length: int) -> Ints:
    """A lower bound on the total for each number of codes, up to `most`.

    At best the first guess finds one code, the second finds one for each reply other than the win,
    and so on.
    """
    branches = (length + 1) * (length + 2) // 2 - 2
    depths = np.zeros(most + 1, np.int64)
    first, room = 1, 1
    while first <= most:
        depths[first:] += 1
        first, room = first + room, room * branches
    return np.cumsum(depths)
