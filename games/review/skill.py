"""Analyses finished boards on demand, and stores each one's skill and highest-priced guess."""

import time
from collections.abc import Callable

from django.conf import settings

from games.logic.analysis import Analysis, analyse
from games.logic.ending import Reason
from games.models import Board, Boards
from games.players.models import Player

NO_SKILL = -1  # The stored skill of a board that has no guess to judge, or was not played out.
PLAYED_OUT = (Reason.FOUND, Reason.LIMIT)


def within(seconds: float | None = None) -> Callable[[], bool]:
    """A function that says when `seconds` have passed, for a `Judge`'s `out_of_time`.

    The default is the time that the solver is allowed for a suggestion.
    """
    deadline = time.monotonic() + (settings.SUGGESTION_SECONDS if seconds is None else seconds)
    return lambda: time.monotonic() > deadline


def analysis_of(board: Board) -> Analysis:
    found = _analysed(board, within())
    _keep(board, found)
    return found


def quick_analysis_of(board: Board, seconds: float) -> Analysis | None:
    """The board's analysis, or None if it takes longer than `seconds`."""
    if (found := _analysed(board, within(seconds))).ran_out:
        return None
    _keep(board, found)
    return found


def _analysed(board: Board, out_of_time: Callable[[], bool]) -> Analysis:
    setup = board.setup
    return analyse(setup.rules, board.state.rows, strict=setup.strict, out_of_time=out_of_time)


def skill_in(board: Board, found: Analysis) -> int | None:
    """The board's skill, or None for a game that was cut short.

    Otherwise a player who stopped after a good opening would be credited with perfect play.
    """
    verdict = board.load_game().state.verdict
    return found.skill if board.solved or (verdict and verdict.reason in PLAYED_OUT) else None


def unrated(player: Player) -> Boards:
    return player.boards.results().without_riddles().filter(skill=None)


def rate_some(player: Player, seconds: float) -> None:
    rate_boards(unrated(player), seconds)


def rate_boards(boards: Boards, seconds: float) -> None:
    """Stores the skill of these boards, the latest first, until about `seconds` have passed."""
    out_of_time = within(seconds)
    for board in boards.select_related("game").order_by("-touched_at")[:200]:
        _keep(
            board,
            Analysis(()) if board.game.reason == Reason.UNKNOWN else _analysed(board, within()),
        )
        if out_of_time():
            return


def _keep(board: Board, found: Analysis) -> None:
    """Stores the analysis's figures on a finished board.

    An analysis that ran out of time never replaces stored figures, but a complete one does.
    """
    if not board.outcome or (found.ran_out and board.skill is not None):
        return
    skill = skill_in(board, found) if found.rows else None
    dearest = found.dearest if found.dearest and found.dearest.rating.exact else None
    figures = {
        "skill": NO_SKILL if skill is None else skill,
        "dearest_price": dearest and dearest.rating.price,
        "dearest_turn": dearest and dearest.number,
    }
    if any(getattr(board, name) != value for name, value in figures.items()):
        vars(board).update(figures)
        Board.objects.filter(id=board.id).update(**figures)
