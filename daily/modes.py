from collections.abc import Sequence
from uuid import UUID

from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from daily.models import SETUPS, Attempt, Puzzle
from games.days import today
from games.history.statistics import streaks_of
from games.models import Board
from games.players.models import Player
from games.registry import GameMode, Purpose, register


class OnPuzzle(GameMode):
    shared_by = "puzzle_attempt__puzzle"

    def url(self, board: Board) -> str:
        return board.puzzle_attempt.puzzle.get_absolute_url()

    def puzzle_url(self, board: Board) -> str:
        return self.url(board)

    def title(self, board: Board) -> str:
        return f"{super().title(board)} · {date_format(board.puzzle_attempt.puzzle.date)}"

    def details(self, boards: Sequence[Board]) -> dict[UUID, str]:
        first_day, numbers = Puzzle.objects.earliest("date").date, {}
        for attempt in Attempt.objects.filter(board__in=boards).select_related("puzzle"):
            attempt.puzzle.first_day = first_day
            numbers[attempt.board_id] = f"#{attempt.puzzle.number}"
        return numbers


@register
class Daily(OnPuzzle):
    name = page = "daily"
    label = _("Daily")
    icon = "calendar"
    about = _("The same secret for everyone, one try a day. Keep your streak going.")
    position = 20
    purpose = Purpose.TODAY
    has_streak = counts_unfinished = True

    def reminder(self, player: Player | None) -> str:
        done = player.boards.results().filter(mode=self.name, day=today()).count() if player else 0
        left = gettext("Daily: %d to play") % (len(SETUPS) - done)
        words = [left if done < len(SETUPS) else gettext("Daily: all done")]
        if player and (streak := streaks_of(player).current):
            words.append(gettext("streak %d") % streak)
        return " · ".join(words)


@register
class Archive(OnPuzzle):
    """The mode of a game that was begun after its puzzle's day."""

    name = "archive"
    label = _("Archive")
    position = 21
