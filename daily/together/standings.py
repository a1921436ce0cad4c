"""How a group's members stand at the dailies. A table takes one query, whatever its size."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, TypeVar
from uuid import UUID

from django.db.models import Avg, Case, Count, F, OuterRef, Q, Subquery, Sum, Value, When
from django.db.models.functions import Greatest

from daily.models import SETUPS
from daily.modes import Daily
from daily.together.periods import Period
from games.groups.models import Member
from games.logic.board import Outcome
from games.models import Board, Boards

FULL_POINTS = 20
# A solved puzzle earns at least 1 point, so it always beats missing the day or giving up.
POINTS = Case(
    When(solved=True, then=Greatest(Value(FULL_POINTS) - F("guesses") - F("hints"), Value(1))),
    default=Value(0),
)


class Result(NamedTuple):
    id: UUID
    solved: bool
    guesses: int
    hints: int
    points: int


Results = Mapping[int, Mapping[str, Result]]  # Keyed by player, then by the puzzle's length.


@dataclass
class Line:
    member: Member
    name: str
    points: int
    rank: int = 0


@dataclass(kw_only=True)
class DayLine(Line):
    results: list[Result | None]  # One for each length.


@dataclass(kw_only=True)
class PeriodLine(Line):
    solved: int
    guesses: float  # This and `skill` are means over the puzzles that were solved.
    skill: float | None


L = TypeVar("L", bound=Line)


def _finished(members: Iterable[Member], days: Sequence[date]) -> Boards:
    # This returns boards of every mode, and the callers pick out the dailies. With a filter on the
    # mode, SQLite without statistics would read everyone's dailies of these days, not just the
    # members'.
    players = {member.player_id for member in members}
    boards = Board.objects.filter(player__in=players, day__in=days, counts=True)
    return boards.filter(outcome__in=[Outcome.WON, Outcome.LOST])


def results_on(day: date, members: Iterable[Member]) -> Results:
    lengths = {setup: length for length, setup in SETUPS.items()}
    boards = _finished(members, [day]).annotate(points=POINTS)
    found: dict[int, dict[str, Result]] = {}
    for mode, player, setup, *rest in boards.values_list(
        "mode", "player", "setup", *Result._fields
    ):
        if mode == Daily.name:
            found.setdefault(player, {})[lengths[setup]] = Result(*rest)
    return found


def day_table(day: date, names: Mapping[Member, str], results: Results) -> list[DayLine]:
    """A ranked line for each member who has finished any of the day's puzzles."""
    return _ranked(
        DayLine(
            member,
            name,
            points=sum(result.points for result in own.values()),
            results=[own.get(length) for length in SETUPS],
        )
        for member, name in names.items()
        if (own := results.get(member.player_id)) and member.first_day <= day
    )


def standings(period: Period, names: Mapping[Member, str]) -> list[PeriodLine]:
    """A ranked line for each member who has solved a daily in the period.

    A member's dailies count only from the day on which they joined.
    """
    by_player = {member.player_id: member for member in names}
    solved = _finished(names, period.days).filter(solved=True)
    if late := [member for member in names if member.first_day > period.first]:
        same = Member.objects.filter(group=late[0].group_id, player=OuterRef("player"))
        solved = solved.filter(day__gte=Subquery(same.values("first_day")))
    totals = solved.values_list("player", "mode").annotate(
        points=Sum(POINTS),
        how_many=Count("*"),
        mean_guesses=Avg("guesses"),
        mean_skill=Avg("skill", filter=Q(skill__gte=0)),
    )
    return _ranked(
        PeriodLine(member, names[member], points, solved=count, guesses=guesses, skill=skill)
        for player, mode, points, count, guesses, skill in totals
        if mode == Daily.name and (member := by_player[player])
    )


def leaders(lines: Sequence[PeriodLine]) -> tuple[list[PeriodLine], list[PeriodLine]]:
    """The members with the fewest mean guesses, and the members with the best mean skill.

    A leader must have solved at least half as many puzzles as whoever solved the most, so that one
    lucky game does not make a leader.
    """
    most = max((line.solved for line in lines), default=0)
    regulars = [line for line in lines if 2 * line.solved >= most]
    fewest = min((line.guesses for line in regulars), default=None)
    best = max((line.skill for line in regulars if line.skill is not None), default=-1)
    return (
        [line for line in regulars if line.guesses == fewest],
        [line for line in regulars if line.skill == best],
    )


def _ranked(lines: Iterable[L]) -> list[L]:
    """Equal points share a rank."""
    table = sorted(lines, key=lambda line: (-line.points, line.member.pk))
    ranks: dict[int, int] = {}
    for place, line in enumerate(table, 1):
        line.rank = ranks.setdefault(line.points, place)
    return table
