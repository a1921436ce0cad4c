"""What each guess of a finished board was worth, with skill and luck kept apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solver.engine.book import book_guess
from solver.engine.position import Position, contradicted
from solver.engine.rules import Code, Reply, Row, Rules, row_for, score
from solver.engine.strategies import Strategy
from solver.engine.suggest import good_guess, is_sampled

SOUND = 80  # Skill from here up is not worth a lesson.
NOTICEABLE = 0.97  # A guess that leaves more than this share is not worth a mention.
LUCKY, UNLUCKY = 70, 30


@dataclass(frozen=True)
class Clash:
    """An earlier row that ruled a guess out, and its reply had that guess been the secret."""

    turn: int
    row: Row
    would_be: Reply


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
    expected: float  # What the guess that was played leaves on average.
    best: Code
    best_expected: float
    luck: int | None  # None when only one reply was possible.
    fitting: Option | None = None  # The best guess that was still possible.
    is_easy_start: bool = False  # The guide's tip: a second guess with all new symbols.
    is_estimate: bool = False  # The search went by a sample, and a better guess may exist.

    @property
    def rows(self) -> tuple[Row]:
        return (self.row,)

    @property
    def skill(self) -> int:
        """100 is kept for a guess that none does better than."""
        return min(99, self._beside(self.best_expected)) if self.better or self.probe else 100

    def _beside(self, leaves: float) -> int:
        return round(100 * leaves / self.expected) if self.expected else 100

    @property
    def better(self) -> Option | None:
        """The best guess that was still possible, if it beats the one that was played."""
        return self.fitting if self.fitting and self.fitting.leaves < self.expected else None

    @property
    def probe(self) -> Option | None:
        """A guess that cannot win, if it beats the one played and every one that could."""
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
        """It was ruled out, and no guess that was still possible leaves as few."""
        return bool(self.clash and self.fitting and self.expected < self.fitting.leaves)

    @property
    def is_mistake(self) -> bool:
        """Whether it fell well short of a guess that was still possible."""
        return self.better is not None and self._beside(self.better.leaves) < SOUND

    @property
    def was_lucky(self) -> bool:
        return self.luck is not None and self.luck >= LUCKY

    @property
    def was_unlucky(self) -> bool:
        return self.luck is not None and self.luck <= UNLUCKY and self.after > 1


class Lesson(StrEnum):
    ALREADY_CERTAIN = "already_certain"
    FIT_THE_CLUES = "fit_the_clues"
    SPLIT_BETTER = "split_better"
    TRY_A_PROBE = "try_a_probe"
    NO_GUESSES = "no_guesses"
    KEEP_GOING = "keep_going"
    WELL_PLAYED = "well_played"


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...]

    @property
    def skill(self) -> int | None:
        """The guess that won is not marked down, so it counts only when it is the only one."""
        return _mean([t.skill for t in self.turns if not t.row.wins] or [100] * len(self.turns))

    @property
    def luck(self) -> int | None:
        return _mean([turn.luck for turn in self.turns if turn.luck is not None])

    @property
    def certain_after(self) -> Turn | None:
        return next((turn for turn in self.turns if turn.after == 1), None)

    @property
    def weakest(self) -> Turn | None:
        """Never the guess that won, nor one that the guide advises. A mistake before a probe."""
        weak = [t for t in self.turns if t.skill < SOUND and not (t.row.wins or t.is_easy_start)]
        return min(weak, key=lambda turn: (not turn.is_mistake, turn.skill), default=None)

    @property
    def lesson(self) -> Lesson:
        """The one thing most worth learning."""
        if not self.turns:
            return Lesson.NO_GUESSES
        if (turn := self.weakest) is None:
            return Lesson.WELL_PLAYED if self.turns[-1].row.wins else Lesson.KEEP_GOING
        if turn.before == 1:
            return Lesson.ALREADY_CERTAIN
        if turn.clash and turn.better:
            return Lesson.FIT_THE_CLUES
        return Lesson.SPLIT_BETTER if turn.is_mistake else Lesson.TRY_A_PROBE


def review(rules: Rules, rows: Sequence[Row], *, strict: bool = False) -> Review:
    position, turns = Position.of(rules), []
    for row in rows:
        after = position.after(row)
        if not after.remaining:
            break  # An online opponent lied, and nothing from here on means anything.
        turns.append(_turn(position, after, strict))
        position = after
    return Review(tuple(turns))


def _turn(position: Position, after: Position, strict: bool) -> Turn:
    row, groups = after.rows[-1], _groups(position, after.rows[-1].guess)
    played = Option(row.guess, _expected(groups))
    fitting, best = _best_options(position, strict)
    is_all_new = len(position.rows) == 1 and set(row.guess).isdisjoint(position.rows[0].guess)
    best = min(best, fitting, played, key=lambda option: option.leaves)  # A sample may have erred.
    return Turn(
        number=len(after.rows),
        row=row,
        before=position.remaining,
        after=after.remaining,
        clash=_clash(position.rows, row.guess),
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


def solvers_game(rules: Rules, secret: Code, *, strict: bool = False) -> Position:
    position = Position.of(rules)
    while not position.solved:
        guess = None if strict else book_guess(position)
        guess = guess or good_guess(position, Strategy.ENTROPY, must_fit=strict)
        position = position.after(row_for(secret, guess))
    return position


def _groups(position: Position, guess: Code) -> list[tuple[int, int]]:
    """For each possible reply: how many secrets give it, and how many it leaves to find."""
    split = position.split(guess)
    return [(size, 0 if reply.bulls == len(guess) else size) for reply, size in split.items()]


def _expected(groups: list[tuple[int, int]]) -> float:
    return sum(size * left for size, left in groups) / sum(size for size, _ in groups)


def _luck(groups: list[tuple[int, int]], left: int) -> int | None:
    """The share of secrets that would have left more, with half of those that leave as many."""
    if len(groups) == 1:
        return None
    worse = sum(size * (1 if other > left else 0.5) for size, other in groups if other >= left)
    return round(100 * worse / sum(size for size, _ in groups))


def _clash(rows: Sequence[Row], guess: Code) -> Clash | None:
    for turn in contradicted(rows, guess):
        return Clash(turn, rows[turn - 1], score(guess, rows[turn - 1].guess))
    return None


def _mean(values: list[int]) -> int | None:
    return round(sum(values) / len(values)) if values else None
