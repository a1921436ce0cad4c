"""Judges each row of a board. Every figure here is measured in guesses.

*Par* is what perfect play needs on average from the start. The *price* of a guess is how many more
it needs on average than the best guess does. A row's *luck* is how many its reply saved, compared
with the average reply. So for a solved game: guesses taken = par + prices - luck.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate

from solver.engine.book import book_guess
from solver.engine.position import Position, contradicted
from solver.engine.prices import Judge, Rating
from solver.engine.rules import Code, Reply, Row, Rules, row_for, score

NEARLY_FREE, WASTED = 0.1, 0.5  # The prices at which a guess is graded loose, and wasted.


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    LOOSE = "loose"
    WASTED = "wasted"

    @classmethod
    def of(cls, rating: Rating) -> "Grade":
        if rating.price < NEARLY_FREE:
            return cls.BEST if rating.total <= rating.least.total else cls.GOOD
        return cls.LOOSE if rating.price < WASTED else cls.WASTED


class Lesson(StrEnum):
    ALREADY_CERTAIN = "already_certain"
    FIT_THE_CLUES = "fit_the_clues"
    SPLIT_BETTER = "split_better"
    TRY_A_PROBE = "try_a_probe"
    NO_GUESSES = "no_guesses"
    KEEP_GOING = "keep_going"
    WELL_PLAYED = "well_played"


@dataclass(frozen=True)
class Clash:
    """An earlier row that shows that a guess cannot be the secret.

    `would_be` is the reply that the earlier row would have had if that guess were the secret.
    """

    turn: int
    row: Row
    would_be: Reply

    @classmethod
    def among(cls, rows: Sequence[Row], guess: Code) -> "Clash | None":
        for turn in contradicted(rows, guess):
            return cls(turn, rows[turn - 1], score(guess, rows[turn - 1].guess))
        return None


@dataclass(frozen=True)
class JudgedRow:
    number: int
    row: Row
    clash: Clash | None
    rating: Rating
    best: Rating
    # The guesses that perfect play still needs after this row, on average. 0 after a win.
    left: float

    @property
    def grade(self) -> Grade:
        return Grade.of(self.rating)

    @property
    def luck(self) -> float:
        return self.rating.to_go - 1 - self.left

    @property
    def after(self) -> int:
        return self.rating.split[self.row.reply]


@dataclass(frozen=True)
class Analysis:
    rows: tuple[JudgedRow, ...]
    ran_out: bool = False  # The judge ran out of time. With longer, some estimates would be exact.

    @property
    def exact(self) -> bool:
        return all(each.rating.exact for each in self.rows)

    @property
    def par(self) -> float:
        return self.rows[0].best.to_go

    @property
    def given_away(self) -> float:
        return sum(each.rating.price for each in self.rows)

    @property
    def luck(self) -> float:
        return sum(each.luck for each in self.rows)

    @property
    def outlook(self) -> list[float]:
        """How many guesses the game was expected to take in all, as it went along.

        The list starts with par. Each row adds two figures: one after its guess and one after its
        reply.
        """
        steps = (step for each in self.rows for step in (each.rating.price, -each.luck))
        return list(accumulate(steps, initial=self.par))

    @property
    def skill(self) -> int | None:
        """Par, as a percentage of par plus the guesses' prices. Only perfect play gets 100."""
        if not self.rows:
            return None
        share = round(100 * self.par / (self.par + self.given_away))
        return min(share, 99) if self.given_away > 0 else 100

    @property
    def dearest(self) -> JudgedRow | None:
        """The row whose guess had the highest price, or None if every guess was nearly free."""
        dear = (each for each in self.rows if each.rating.price >= NEARLY_FREE)
        return max(dear, key=lambda each: each.rating.price, default=None)

    @property
    def certain_after(self) -> JudgedRow | None:
        return next((each for each in self.rows if each.after == 1), None)

    @property
    def lesson(self) -> Lesson:
        if not self.rows:
            return Lesson.NO_GUESSES
        if (dearest := self.dearest) is None:
            return Lesson.WELL_PLAYED if self.rows[-1].row.wins else Lesson.KEEP_GOING
        if dearest.rating.codes == 1:
            return Lesson.ALREADY_CERTAIN
        if dearest.clash:
            return Lesson.FIT_THE_CLUES if dearest.best.could_win else Lesson.SPLIT_BETTER
        return Lesson.SPLIT_BETTER if dearest.best.could_win else Lesson.TRY_A_PROBE


def analyse(
    rules: Rules,
    rows: Sequence[Row],
    *,
    strict: bool = False,
    out_of_time: Callable[[], bool] = lambda: False,
) -> Analysis:
    judge, positions = Judge(strict, out_of_time), [Position.of(rules)]
    for row in rows:
        if not (after := positions[-1].after(row)).remaining:
            break  # No code fits, so an online rival has lied. The remaining rows cannot be judged.
        positions.append(after)
    ratings = [
        judge.rate(before, row.guess) for before, row in zip(positions[:-1], rows, strict=False)
    ]
    end = positions[-1]
    # A row's `left` is taken from the next row's rating, and not searched for again. Luck and price
    # then rest on the same figure, so the game adds up even when that figure is an estimate.
    lefts = [rating.least.total / rating.codes for rating in ratings[1:]]
    lefts += [0 if end.solved else judge.least(end).total / end.remaining] if ratings else []
    judged = (
        JudgedRow(
            at + 1, row, Clash.among(rows[:at], row.guess), rating, best_in(before, rating), left
        )
        for at, (before, row, rating, left) in enumerate(
            zip(positions, rows, ratings, lefts, strict=False)
        )
    )
    return Analysis(tuple(judged), judge.ran_out)


def best_in(position: Position, rating: Rating) -> Rating:
    """The rating of the best guess in the position, which `rating` was measured against."""
    least = rating.least
    return Rating(least.guess, position.split(least.guess), least.total, least, least.exact)


def solvers_game(rules: Rules, secret: Code, *, strict: bool = False) -> Position:
    """The game that the solver plays against this secret, using the judge's best guesses."""
    judge, position = Judge(strict), Position.of(rules)
    while not position.solved:
        guess = (None if strict else book_guess(position)) or judge.least(position).guess
        position = position.after(row_for(secret, guess))
    return position
