"""Who is in a challenge, what each is called, and how they stand."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.logic.board import Outcome
from games.models import Boards
from games.modes.challenges.models import TO_ROUND, Challenge, ChallengeRound, Member
from games.players.models import Player
from games.players.names import likeness
from games.views.sharing import score_line
from solver.engine.rules import Row

SOLVED, PLAYING, UNSOLVED, NOT_BEGUN = range(4)  # The order of a list.


class Progress(NamedTuple):
    """A board's own columns, which are read without its moves."""

    id: UUID
    outcome: str
    solved: bool
    guesses: int
    hints: int
    touched_at: datetime


Found = dict[tuple[int, int], Progress]  # By round and player.


@dataclass
class Standing:
    member: Member
    progress: Progress | None
    is_race: bool  # Everyone began together, so time breaks a tie.
    has_round_ended: bool
    name: str = ""
    is_you: bool = False
    rank: int | None = None
    rows: Sequence[Row] | None = None  # For the setter, once they may know the secret.

    @property
    def stage(self) -> int:
        if (progress := self.progress) is None:
            return NOT_BEGUN
        if progress.solved:
            return SOLVED
        return UNSOLVED if progress.outcome or self.has_round_ended else PLAYING

    @property
    def is_done(self) -> bool:
        return self.stage in (SOLVED, UNSOLVED)

    @property
    def has_result_page(self) -> bool:
        return bool(self.progress and self.progress.outcome in (Outcome.WON, Outcome.LOST))

    @property
    def merit(self) -> str:
        """It sorts as text, here and in the page's script. Equal merits share a rank."""
        if not (progress := self.progress) or not progress.solved:
            return ""
        return f"{progress.guesses:04}.{progress.hints:04}.{self._time if self.is_race else ''}"

    @property
    def order(self) -> str:
        return (
            f"{self.stage}.{self.merit}.{self._time if self.is_done else ''}.{self.member.pk:012}"
        )

    @property
    def _time(self) -> str:
        return f"{self.progress.touched_at:%Y%m%d%H%M%S%f}" if self.progress else ""

    @property
    def score(self) -> str:
        if (progress := self.progress) is None:
            return _("Not begun")
        if self.is_done:
            return score_line(progress.solved, progress.guesses, progress.hints)
        return ngettext("%d guess so far", "%d guesses so far", progress.guesses) % progress.guesses


@dataclass
class Total:
    name: str
    is_you: bool
    solved: int = 0
    guesses: int = 0  # In the rounds that were solved.
    hints: int = 0
    rank: int = 0

    @property
    def merit(self) -> tuple[int, int, int]:
        return -self.solved, self.guesses, self.hints


def all_names(challenge: Challenge) -> dict[Member, str]:
    """In order of joining. No two are the same, and those who are in have the first claim."""
    members = challenge.members.select_related("player__user").order_by("id")
    given = {
        member: member.shown_name or _("Guest %d") % number
        for number, member in enumerate(members, 1)
    }
    names, taken = {}, Counter[str]()
    for member in sorted(
        given, key=lambda each: (each.is_removed, each.named_at or each.joined_at)
    ):
        name = base = given[member]
        while taken[likeness(name)]:
            taken[likeness(base)] += 1
            name = f"{base} ({taken[likeness(base)]})"
        taken[likeness(name)] += 1
        names[member] = name
    return {member: names[member] for member in given}


def names_in(challenge: Challenge) -> dict[Member, str]:
    """Of those who have not been removed."""
    return {member: name for member, name in all_names(challenge).items() if not member.is_removed}


def _progress_on(boards: Boards) -> Found:
    # A friend's game on the setter's device never counts, so there is no need to name the mode.
    # Given one, SQLite without statistics would read every board of that mode on the site.
    rows = boards.filter(counts=True).values_list(TO_ROUND, "player", *Progress._fields)
    return {(round_, player): Progress(*rest) for round_, player, *rest in rows}


def _lines(round_: ChallengeRound, members: Iterable[Member], found: Found) -> list[Standing]:
    is_race = round_.challenge.starts_together
    return [
        Standing(member, found.get((round_.pk, member.player_id)), is_race, round_.has_ended)
        for member in members
    ]


def lines_of(round_: ChallengeRound, members: Sequence[Member]) -> list[Standing]:
    """With no names or ranks, which would mean reading the whole class."""
    boards = round_.boards.filter(player__in=[member.player_id for member in members])
    return _lines(round_, members, _progress_on(boards))


def ranking(
    round_: ChallengeRound, names: dict[Member, str], reader: Player | None
) -> list[Standing]:
    return _ranked(_lines(round_, names, _progress_on(round_.boards)), names, reader)


def rankings(challenge: Challenge, names: dict[Member, str]) -> dict[int, list[Standing]]:
    """Of every round, by its number. All their boards are read at once."""
    found = _progress_on(challenge.boards)
    return {
        round_.number: _ranked(_lines(round_, names, found), names, None)
        for round_ in challenge.rounds.order_by("number")
    }


def _ranked(
    lines: list[Standing], names: dict[Member, str], reader: Player | None
) -> list[Standing]:
    lines.sort(key=lambda line: line.order)
    ranks: dict[str, int] = {}
    for place, line in enumerate(lines, 1):
        line.name, line.is_you = names[line.member], line.member.player == reader
        line.rank = ranks.setdefault(line.merit, place) if line.merit else None
    return lines


def totals(challenge: Challenge, names: dict[Member, str], reader: Player | None) -> list[Total]:
    """Over the rounds that have ended: the most solved, and then the fewest guesses and hints."""
    wins = defaultdict(list)
    solved = challenge.rounds.filter(
        has_ended=True, attempts__board__counts=True, attempts__board__solved=True
    )
    columns = (f"attempts__board__{name}" for name in ("player", "guesses", "hints"))
    for player, *counts in solved.values_list(*columns):
        wins[player].append((1, *counts))
    table = [
        Total(name, member.player == reader, *map(sum, zip(*wins[member.player_id], strict=True)))
        for member, name in names.items()
    ]
    table.sort(key=lambda total: total.merit)
    ranks: dict[tuple[int, int, int], int] = {}
    for place, total in enumerate(table, 1):
        total.rank = ranks.setdefault(total.merit, place)
    return table
