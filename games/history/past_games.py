"""The lines of the history page. Each mode loads the details of all its lines at once."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext as _

from games.logic.board import Outcome
from games.models import Board
from games.registry import GameMode, mode_named


class PastGame(NamedTuple):
    board: Board
    mode: GameMode
    detail: str
    why_uncounted: str  # Empty if the game counts.


def past_games(boards: Sequence[Board]) -> list[PastGame]:
    lines: dict[UUID, PastGame] = {}
    for mode in map(mode_named, {board.mode for board in boards}):
        own = [board for board in boards if board.mode == mode.name]
        if mode.read_with:
            prefetch_related_objects([board for board in own if not board.counts], mode.read_with)
        details = mode.details(own)
        for board in own:
            lines[board.id] = PastGame(board, mode, details.get(board.id, ""), _why(board, mode))
    return [lines[board.id] for board in boards]


def _why(board: Board, mode: GameMode) -> str:
    if not board.counts:
        return mode.why_uncounted(board)
    return _("It ended with no result.") if board.outcome == Outcome.VOID else ""
