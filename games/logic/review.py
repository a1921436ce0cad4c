"""What each guess of a finished board was worth, with skill and luck kept apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from solver.engine.book import book_guess
from solver.engine.position import Position, contradicted
from solver.engine.rules import Code, Reply, Row, Rules, row_for, score
from solver.engine.strategies import Strategy
from solver.engine.suggest import best_guess

SOUND = 80  # Skill from here up is not worth a lesson.
LUCKY, UNLUCKY = 70, 30


@dataclass(frozen=True)
class Clash:
    """An earlier row that ruled a guess out, and its reply had that guess been the secret."""

    turn: int
    row: Row
    would_be: Reply


@dataclass(frozen=True)
class Turn:
    number: int
    row: Row
    before: int
    after: int
    clash: Clash | None
    expected: float  # Codes that it leaves on average. Finding the secret leaves none.
    best: Code
    best_expected: float
    luck: int | None  # None when only one reply was possible.

    @property
    def rows(self) -> tuple[Row]:
        return (self.row,)

    @property
    def skill(self) -> int:
        return round(100 * self.best_expected / self.expected) if self.expected else 100

    @property
    def was_lucky(self) -> bool:
        return self.luck is not None and self.luck >= LUCKY

    @property
    def was_unlucky(self) -> bool:
        return self.luck is not None and self.luck <= UNLUCKY


class Lesson(StrEnum):
    ALREADY_CERTAIN = "already_certain"
    FIT_THE_CLUES = "fit_the_clues"
    SPLIT_BETTER = "split_better"
    KEEP_GOING = "keep_going"
    WELL_PLAYED = "well_played"


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...]

    @property
    def skill(self) -> int | None:
        return _mean([turn.skill for turn in self.turns])

    @property
    def luck(self) -> int | None:
        return _mean([turn.luck for turn in self.turns if turn.luck is not None])

    @property
    def certain_after(self) -> Turn | None:
        return next((turn for turn in self.turns if turn.after == 1), None)

    @property
    def weakest(self) -> Turn | None:
        turn = min(self.turns, key=lambda turn: turn.skill, default=None)
        return turn if turn and turn.skill < SOUND else None

    @property
    def lesson(self) -> Lesson:
        """The one thing most worth learning."""
        if (turn := self.weakest) is None:
            is_solved = bool(self.turns) and self.turns[-1].row.wins
            return Lesson.WELL_PLAYED if is_solved else Lesson.KEEP_GOING
        if turn.before == 1:
            return Lesson.ALREADY_CERTAIN
        return Lesson.FIT_THE_CLUES if turn.clash else Lesson.SPLIT_BETTER


def review(rules: Rules, rows: Sequence[Row]) -> Review:
    position, turns = Position.of(rules), []
    for number, row in enumerate(rows, 1):
        after = position.after(row)
        if not after.remaining:
            break  # An online opponent lied, and nothing from here on means anything.
        best = best_guess(position, Strategy.EXPECTED_SIZE)
        groups = _groups(position, row.guess)
        turns.append(
            Turn(
                number=number,
                row=row,
                before=position.remaining,
                after=after.remaining,
                clash=_clash(position.rows, row.guess),
                expected=_expected(groups),
                best=best,
                best_expected=_expected(_groups(position, best)),
                luck=_luck(groups, 0 if row.wins else after.remaining),
            )
        )
        position = after
    return Review(tuple(turns))


def solvers_game(rules: Rules, secret: Code) -> Position:
    position = Position.of(rules)
    while not position.solved:
        guess = book_guess(position) or best_guess(position, Strategy.ENTROPY)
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
