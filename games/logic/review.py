"""The review that versions 1.0 and 1.1 offered to programs. The site itself uses `analysis`.

Skill and the lesson come from the guesses' prices, as in `analysis`. The other figures look only
one guess ahead, at how many codes a guess leaves.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.logic.analysis import (
    NEARLY_FREE,
    Analysis,
    Clash,
    JudgedRow,
    Lesson,
    analyse,
    solvers_game,
)
from solver.engine.position import Position, contradicted
from solver.engine.rules import Code, Row, Rules
from solver.engine.strategies import Strategy
from solver.engine.suggest import good_guess, is_sampled

__all__ = ["LUCKY", "NOTICEABLE", "SOUND", "UNLUCKY", "Clash", "Lesson", "Option", "Review", "Turn"]
__all__ += ["review", "solvers_game"]

SOUND = 80  # A turn with no price counts as a mistake if its skill is below this.
# Another guess is worth a mention only if it leaves less than this share of the codes that the
# guess it is compared with leaves.
NOTICEABLE = 0.97
LUCKY, UNLUCKY = 70, 30


class Option(NamedTuple):
    """A guess, and the codes that it leaves on average. Finding the secret leaves none."""

    guess: Code
    leaves: float


@dataclass(frozen=True)
class Turn:
    number: int
    row: Row
    before: int
    after: int
    clash: Clash | None
    expected: float  # How many codes the played guess leaves on average.
    best: Code
    best_expected: float
    luck: int | None  # None when only one reply was possible.
    fitting: Option | None = None  # The best guess among the codes that still fitted.
    # The turn follows the guide's tip: a second guess with all new symbols.
    is_easy_start: bool = False
    is_estimate: bool = False  # Only a sample was searched, so a better guess may exist.
    judged: JudgedRow | None = None

    @property
    def rows(self) -> tuple[Row]:
        return (self.row,)

    @property
    def skill(self) -> int:
        """The guess's skill, out of 100. It is 100 only if no other guess does better."""
        if self.judged is None:
            share = self.best_expected / self.expected if self.expected else 1
        else:
            share = self.judged.best.total / self.judged.rating.total
        return 100 if share >= 1 else min(99, round(100 * share))

    @property
    def better(self) -> Option | None:
        """The best guess that still fitted, if it beats the guess that was played."""
        return self.fitting if self.fitting and self.fitting.leaves < self.expected else None

    @property
    def probe(self) -> Option | None:
        """A guess that cannot win, if it beats the played guess and every guess that could win."""
        rivals = self.expected, self.fitting.leaves if self.fitting else self.expected
        return Option(self.best, self.best_expected) if self.best_expected < min(rivals) else None

    @property
    def clearly_better(self) -> Option | None:
        better = self.better
        return better if better and better.leaves < NOTICEABLE * self.expected else None

    @property
    def clear_probe(self) -> Option | None:
        rival = self.clearly_better.leaves if self.clearly_better else self.expected
        return self.probe if self.probe and self.probe.leaves < NOTICEABLE * rival else None

    @property
    def was_good_probe(self) -> bool:
        """Whether the guess could not win, yet leaves fewer codes than any guess that could."""
        return bool(self.clash and self.fitting and self.expected < self.fitting.leaves)

    @property
    def is_mistake(self) -> bool:
        return self.judged.rating.price >= NEARLY_FREE if self.judged else self.skill < SOUND

    @property
    def was_lucky(self) -> bool:
        return self.luck is not None and self.luck >= LUCKY

    @property
    def was_unlucky(self) -> bool:
        return self.luck is not None and self.luck <= UNLUCKY and self.after > 1


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...]

    @property
    def analysis(self) -> Analysis:
        return Analysis(tuple(turn.judged for turn in self.turns if turn.judged))

    @property
    def skill(self) -> int | None:
        return self.analysis.skill

    @property
    def luck(self) -> int | None:
        """The turns' mean luck, as a percentile. `analysis.luck` is in guesses instead."""
        return _mean([turn.luck for turn in self.turns if turn.luck is not None])

    @property
    def certain_after(self) -> Turn | None:
        return next((turn for turn in self.turns if turn.after == 1), None)

    @property
    def weakest(self) -> Turn | None:
        dearest = self.analysis.dearest
        return self.turns[dearest.number - 1] if dearest else None

    @property
    def lesson(self) -> Lesson:
        return self.analysis.lesson


def review(rules: Rules, rows: Sequence[Row], *, strict: bool = False) -> Review:
    position, turns = Position.of(rules), []
    for judged in analyse(rules, rows, strict=strict).rows:
        after = position.after(judged.row)
        turns.append(replace(_turn(position, after, strict), judged=judged))
        position = after
    return Review(tuple(turns))


def _turn(position: Position, after: Position, strict: bool) -> Turn:
    row, groups = after.rows[-1], _groups(position, after.rows[-1].guess)
    played = Option(row.guess, _expected(groups))
    fitting, best = _best_options(position, strict)
    is_all_new = len(position.rows) == 1 and set(row.guess).isdisjoint(position.rows[0].guess)
    # A search by sample may have missed the best guess.
    best = min(best, fitting, played, key=lambda option: option.leaves)
    return Turn(
        number=len(after.rows),
        row=row,
        before=position.remaining,
        after=after.remaining,
        clash=Clash.among(position.rows, row.guess),
        expected=played.leaves,
        best=best.guess,
        best_expected=best.leaves,
        luck=_luck(groups, 0 if row.wins else after.remaining),
        fitting=fitting,
        is_easy_start=is_all_new and len(groups) > 1 and len(set(row.guess)) > 1,
        is_estimate=is_sampled(position),
    )


def _best_options(position: Position, strict: bool) -> tuple[Option, Option]:
    """The best guess that could win, and the best that may be played."""
    best = good_guess(position, Strategy.EXPECTED_SIZE, must_fit=strict)
    fitting = best
    if contradicted(position.rows, best):
        fitting = good_guess(position, Strategy.EXPECTED_SIZE, must_fit=True)
    options = {
        guess: Option(guess, _expected(_groups(position, guess))) for guess in {fitting, best}
    }
    return options[fitting], options[best]


def _groups(position: Position, guess: Code) -> list[tuple[int, int]]:
    """For each possible reply: how many secrets give it, and how many codes are then left."""
    split = position.split(guess)
    return [(size, 0 if reply.bulls == len(guess) else size) for reply, size in split.items()]


def _expected(groups: list[tuple[int, int]]) -> float:
    return sum(size * left for size, left in groups) / sum(size for size, _ in groups)


def _luck(groups: list[tuple[int, int]], left: int) -> int | None:
    """The percentage of secrets whose reply would have left more codes. Ties count as half."""
    if len(groups) == 1:
        return None
    worse = sum(size * (1 if other > left else 0.5) for size, other in groups if other >= left)
    return round(100 * worse / sum(size for size, _ in groups))


def _mean(values: list[int]) -> int | None:
    return round(sum(values) / len(values)) if values else None
