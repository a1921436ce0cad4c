"""A group's pieces of work, and how each member stands with each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.groups.models import Group, Member
from games.groups.names import names_in
from games.logic.setup import Setup
from games.models import Board
from games.modes.challenges.models import ChallengeRound
from games.modes.challenges.spreadsheet import cells_of, csv_of, late_mark
from games.modes.challenges.standings import Standing, progress_on, standing_in
from games.modes.challenges.work.schedule import open_queued


@dataclass(frozen=True)
class Piece:
    """What a page may know of one piece of work. The secret cannot be reached from it."""

    token: str
    title: str
    setup: Setup
    is_riddle: bool
    opens_at: datetime | None
    due_at: datetime | None
    is_queued: bool
    is_past_due: bool
    has_ended: bool

    @classmethod
    def of(cls, round_: ChallengeRound) -> "Piece":
        challenge, has_ended = round_.challenge, round_.has_ended or round_.challenge.closed
        return cls(
            token=challenge.token,
            title=challenge.title,
            setup=round_.setup,
            is_riddle=challenge.is_riddle,
            opens_at=round_.opens_at,
            due_at=round_.due_at,
            is_queued=not (round_.has_started or has_ended),
            is_past_due=round_.is_past_due,
            has_ended=has_ended,
        )


def work_of(group: Group) -> QuerySet[ChallengeRound]:
    """The one round of each piece, the latest first."""
    rounds = ChallengeRound.objects.filter(challenge__group=group)
    open_queued(rounds)
    return rounds.select_related("challenge").order_by("-opens_at", "-id")


def table_of(
    rounds: Sequence[ChallengeRound], names: Mapping[Member, str]
) -> list[tuple[str, list[Standing]]]:
    """A row for each member, with a cell for each round. An owner has a row only if they play."""
    players = [member.player_id for member in names]
    boards = Board.objects.filter(challenge_attempt__round__in=rounds, player__in=players)
    found = progress_on(boards)
    rows = ((m, [standing_in(round_, m, found) for round_ in rounds]) for m in names)
    return [
        (names[member], cells)
        for member, cells in rows
        if not member.is_owner or any(cell.progress for cell in cells)
    ]


def with_own_standing(
    rounds: Sequence[ChallengeRound], reader: Member
) -> list[tuple[Piece, Standing]]:
    boards = Board.objects.filter(challenge_attempt__round__in=rounds, player=reader.player_id)
    found = progress_on(boards)
    return [(Piece.of(round_), standing_in(round_, reader, found)) for round_ in rounds]


def as_csv(group: Group) -> bytes:
    """A line for each member, with four columns for each piece that has opened, in order."""
    rounds = list(work_of(group).filter(has_started=True).reverse())
    columns = _("Result"), _("Guesses"), _("Hints"), _("Late")
    head = [f"{round_.challenge.title}: {column}" for round_ in rounds for column in columns]
    lines = [
        [name, *(value for cell in cells for value in (*cells_of(cell), late_mark(cell)))]
        for name, cells in table_of(rounds, names_in(group))
    ]
    return csv_of([[_("Name"), *head], *lines])
