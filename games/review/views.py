"""Who may read the review of a finished board, of any mode."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from config.web.errors import error
from config.web.rates import Rate, limited
from games.logic.ending import Reason
from games.models import Board
from games.players.identity import find_player
from games.players.models import Player
from games.registry import all_modes, mode_named
from games.review.models import ReviewLink
from games.review.page import ReviewPage
from games.views.display import table_of
from games.views.wording import word
from solver.engine.refusals import Refusal

reads_and_acts = require_http_methods(["GET", "HEAD", "POST"])


def not_reviewable() -> Http404:
    return Http404(_("A game can be reviewed once it is over, by whoever played it."))


@limited(Rate.SEARCH)
@reads_and_acts
@never_cache
def review_board(request: HttpRequest, board_id: UUID) -> HttpResponse:
    player = find_player(request)
    board = Board.objects.filter(id=board_id).select_related("game").first()
    if player is None or board is None or board not in board.load_game().boards_of(player):
        raise not_reviewable()
    mode = mode_named(board.mode)
    if board.outcome and board.game_id in mode.hidden_games(player):
        return render(request, "review/hidden.html", {"back": mode.url(board)})
    template = next(filter(None, (each.review_template(board) for each in all_modes())), None)
    if template and board.outcome:
        context = {"setup": board.setup, "table": table_of(board.game), "back": mode.url(board)}
        return render(request, template, context)
    return review_page(request, board)


@limited(Rate.SEARCH)
@reads_and_acts
@never_cache
def shared_review(request: HttpRequest, token: str) -> HttpResponse:
    link = ReviewLink.objects.filter(token=token).select_related("board__game").first()
    if link is None:
        raise Http404(_("This link leads to no review. Its owner may have withdrawn it."))
    response = review_for_another(request, link.board, find_player(request))
    response["X-Robots-Tag"] = "noindex"
    return response


def review_for_another(
    request: HttpRequest, board: Board, reader: Player | None, whose: str = ""
) -> HttpResponse:
    """Someone else's review, withheld until the reader has finished the same puzzle."""
    mode = mode_named(board.mode)
    if mode.would_spoil(board, reader):
        context = {"title": mode.title(board), "puzzle": mode.puzzle_url(board)}
        return render(request, "review/spoiler.html", context)
    return review_page(request, board, is_own=False, whose=whose)


def review_page(
    request: HttpRequest, board: Board, *, is_own: bool = True, whose: str = ""
) -> HttpResponse:
    """The review itself. The caller must have checked that the reader may see this board."""
    game = board.load_game()
    if not game.state.is_over:
        raise not_reviewable()
    if game.reason == Reason.UNKNOWN:
        raise Http404(_("Only the result of this game was kept, so it has no review."))
    try:
        return ReviewPage(request, board, is_own, whose).respond()
    except Refusal as refusal:
        return error(request, 400, refusal.code, word(refusal, board.setup))
