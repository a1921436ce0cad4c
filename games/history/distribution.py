"""The distribution of the number of guesses over a set of boards, for a bar chart."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from django.utils.translation import gettext as _

LONGEST = 12  # Longer games share the last bar.


@dataclass(frozen=True)
class Bar:
    label: str
    value: int
    is_mine: bool = False


@dataclass
class Distribution:
    solved_in: Counter[int] = field(default_factory=Counter)
    unsolved: int = 0
    mine: int | None = None  # The reader's own number of guesses; 0 if they did not solve it.

    def add(self, solved: bool, guesses: int, boards: int) -> None:
        if solved:
            self.solved_in[guesses] += boards
        else:
            self.unsolved += boards

    @property
    def played(self) -> int:
        return self.solved_in.total() + self.unsolved

    @property
    def mean(self) -> float | None:
        solved = self.solved_in.total()
        return sum(n * boards for n, boards in self.solved_in.items()) / solved if solved else None

    @cached_property
    def _by_column(self) -> Counter[int]:
        counts: Counter[int] = Counter()
        for guesses, boards in self.solved_in.items():
            counts[min(guesses, LONGEST)] += boards
        return counts

    @cached_property
    def bars(self) -> list[Bar]:
        counts = self._by_column
        mine = self.mine and min(self.mine, LONGEST)
        bars = [
            Bar(f"{n}+" if n == LONGEST else str(n), counts[n], n == mine)
            for n in range(min(counts, default=1), max(counts, default=0) + 1)
        ]
        return [*bars, Bar(_("Not solved"), self.unsolved, mine == 0)] if self.unsolved else bars

    @property
    def most(self) -> int:
        return max((bar.value for bar in self.bars), default=0)

    @property
    def outline(self) -> str:
        """The solved games as an SVG path, 10 units a column and 20 high, for a table cell."""
        heights = {n: 20 * boards // self.most for n, boards in self._by_column.items()}
        return "".join(f"M{10 * n - 10} 20v-{max(h, 1)}h8V20z" for n, h in sorted(heights.items()))

    @property
    def in_words(self) -> str:
        return ", ".join(f"{bar.label}: {bar.value}" for bar in self.bars)
