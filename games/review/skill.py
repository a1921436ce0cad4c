"""A finished board's skill is worked out when it is first wanted, and kept."""

import time

from games.logic.ending import Reason
from games.logic.review import Review, review
from games.models import Board, Boards
from games.players.models import Player

NO_SKILL = -1  # It has no guess to judge, or was not played out.
PLAYED_OUT = (Reason.FOUND, Reason.LIMIT)


def review_of(board: Board) -> Review:
    found = review(board.setup.rules, board.state.rows, strict=board.setup.strict)
    if board.outcome and board.skill is None:
        _keep(board, skill_in(board, found))
    return found


def skill_in(board: Board, found: Review) -> int | None:
    """None for a game that was cut short, where an opening and no more would be perfect play."""
    verdict = board.load_game().state.verdict
    return found.skill if board.solved or (verdict and verdict.reason in PLAYED_OUT) else None


def unrated(player: Player) -> Boards:
    return player.boards.results().without_riddles().filter(skill=None)


def rate_some(player: Player, seconds: float) -> None:
    """The latest first, for about so long."""
    deadline = time.monotonic() + seconds
    for board in unrated(player).select_related("game").order_by("-touched_at")[:200]:
        if board.game.reason == Reason.UNKNOWN:
            _keep(board, None)
        else:
            review_of(board)
        if time.monotonic() > deadline:
            return


def _keep(board: Board, skill: int | None) -> None:
    board.skill = NO_SKILL if skill is None else skill
    Board.objects.filter(id=board.id).update(skill=board.skill)
