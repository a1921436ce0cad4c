"""How each member stands in a challenge."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.groups.models import Member
from games.logic.board import Outcome
from games.models import Board, Boards
from games.modes.challenges.models import TO_ROUND, Challenge, ChallengeRound
from games.players.models import Player
from games.views.sharing import score_line
from solver.engine.rules import Row

SOLVED, PLAYING, UNSOLVED, NOT_BEGUN = range(4)  # A member's stages, in the order they are listed.
STUCK_AFTER = timedelta(minutes=2)


class Progress(NamedTuple):
    """How far a board has got, read from its columns without loading its moves."""

    id: UUID
    outcome: str
    solved: bool
    guesses: int
    hints: int
    notes: dict[str, str]
    touched_at: datetime
    ended_at: datetime | None  # When the board's game ended.


Found = dict[tuple[int, int], Progress]  # Keyed by the ids of the round and the player.


@dataclass
class Standing:
    member: Member
    progress: Progress | None
    is_race: bool  # Everyone began together, so time breaks a tie.
    is_play_over: bool  # The round has ended, or an admin has closed the challenge.
    due_at: datetime | None
    name: str = ""
    is_you: bool = False
    rank: int | None = None
    rows: Sequence[Row] | None = None  # Filled in only for a setter who may know the secret.

    @property
    def stage(self) -> int:
        if (progress := self.progress) is None:
            return NOT_BEGUN
        if progress.solved:
            return SOLVED
        return UNSOLVED if progress.outcome or self.is_play_over else PLAYING

    @property
    def is_done(self) -> bool:
        return self.stage in (SOLVED, UNSOLVED)

    @property
    def has_result_page(self) -> bool:
        return bool(self.progress and self.progress.outcome in (Outcome.WON, Outcome.LOST))

    @property
    def is_late(self) -> bool:
        ended_at = self.progress.ended_at if self.progress and self.has_result_page else None
        return bool(ended_at and self.due_at and ended_at > self.due_at)

    @property
    def merit(self) -> str:
        """A sort key for a solved game: guesses, then hints, then in a race the time.

        It is text, so that the page's script sorts by it just as the server does. Equal merits
        share a rank.
        """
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
        return self.short_score

    @property
    def short_score(self) -> str:
        """For the projector and lists of work. It omits "solved", which a rank beside it shows."""
        if (progress := self.progress) is None:
            return _("Not begun")
        guesses, hints = progress.guesses, progress.hints
        if self.stage == SOLVED:
            said = ngettext("%d guess", "%d guesses", guesses) % guesses
        elif self.stage == UNSOLVED:
            said = _("Not solved")
        elif guesses:
            said = ngettext("%d guess so far", "%d guesses so far", guesses) % guesses
        else:
            said = _("Taking notes") if progress.notes else _("No guess yet")
        help_ = ngettext("%(n)s hint", "%(n)s hints", hints) % {"n": hints}
        return f"{said} · {help_}" if hints else said

    @property
    def minutes_stuck(self) -> int:
        """Minutes since the member's last guess, hint or note, or 0 if under STUCK_AFTER."""
        if not self.progress or self.stage != PLAYING:
            return 0
        idle = timezone.now() - self.progress.touched_at
        return idle // timedelta(minutes=1) if idle >= STUCK_AFTER else 0


@dataclass
class Total:
    name: str
    is_you: bool
    solved: int = 0
    guesses: int = 0  # In the rounds that were solved.
    hints: int = 0
    # Guesses and hints in unsolved rounds do not affect the rank, or giving up early would pay.
    other_guesses: int = 0
    other_hints: int = 0
    rank: int = 0

    def add(self, progress: Progress) -> None:
        if progress.solved:
            self.solved += 1
            self.guesses += progress.guesses
            self.hints += progress.hints
        else:
            self.other_guesses += progress.guesses
            self.other_hints += progress.hints

    @property
    def merit(self) -> tuple[int, int, int]:
        return -self.solved, self.guesses, self.hints


def progress_on(boards: Boards) -> Found:
    # Filtering on `counts` already leaves out a friend's game on the setter's device. With a filter
    # on the mode too, SQLite without statistics would read every board of that mode on the site.
    counted = boards.filter(counts=True).annotate(ended_at=F("game__ended_at"))
    rows = counted.values_list(TO_ROUND, "player", *Progress._fields)
    return {(round_, player): Progress(*rest) for round_, player, *rest in rows}


def standing_in(round_: ChallengeRound, member: Member, found: Found) -> Standing:
    challenge, progress = round_.challenge, found.get((round_.pk, member.player_id))
    is_over = round_.has_ended or challenge.closed
    return Standing(member, progress, challenge.starts_together, is_over, round_.due_at)


def _lines(round_: ChallengeRound, members: Iterable[Member], found: Found) -> list[Standing]:
    """A line for each member. An owner is not expected to play, so is listed only if they do."""
    lines = (standing_in(round_, member, found) for member in members)
    return [line for line in lines if line.progress or not line.member.is_owner]


def lines_of(round_: ChallengeRound, members: Sequence[Member]) -> list[Standing]:
    """These members' lines without names or ranks, which would mean reading the whole class."""
    boards = round_.boards.filter(player__in=[member.player_id for member in members])
    return _lines(round_, members, progress_on(boards))


def ranking(
    round_: ChallengeRound, names: dict[Member, str], reader: Player | None
) -> list[Standing]:
    return _ranked(_lines(round_, names, progress_on(round_.boards)), names, reader)


def rankings(challenge: Challenge, names: dict[Member, str]) -> dict[int, list[Standing]]:
    """The ranking of every round, keyed by round number. All the boards are read in one query."""
    found = progress_on(challenge.boards)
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
    """Ranks the members over the ended rounds: most solved, then fewest guesses, then hints."""
    by_player = {
        member.player_id: Total(name, member.player == reader) for member, name in names.items()
    }
    ended = Board.objects.filter(
        challenge_attempt__round__in=challenge.rounds.filter(has_ended=True)
    )
    for (_round, player), progress in progress_on(ended).items():
        if player in by_player:
            by_player[player].add(progress)
    table = list(by_player.values())
    table.sort(key=lambda total: total.merit)
    ranks: dict[tuple[int, int, int], int] = {}
    for place, total in enumerate(table, 1):
        total.rank = ranks.setdefault(total.merit, place)
    return table
