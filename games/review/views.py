"""The review of a finished board, of any mode."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.web.rates import Rate, limited
from games.logic.duel import Side
from games.logic.ending import Reason
from games.logic.game import Seating
from games.logic.review import solvers_game
from games.models import Board, Game
from games.players.identity import find_player
from games.registry import all_modes, mode_named
from games.review.line_chart import LineChart
from games.review.skill import review_of, skill_in
from games.views.display import table_of
from solver.engine.position import Position
from solver.links import position_url


def not_reviewable() -> Http404:
    return Http404(_("A game can be reviewed once it is over, by whoever played it."))


@limited(Rate.SEARCH)
@require_safe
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


def review_page(request: HttpRequest, board: Board) -> HttpResponse:
    """For whoever may see it. In a duel, the other board shares the chart."""
    game, side = board.load_game(), Side(board.side)
    if not game.state.is_over:
        raise not_reviewable()
    if game.reason == Reason.UNKNOWN:
        raise Http404(_("Only the result of this game was kept, so it has no review."))
    if "brief" in request.GET:
        return _brief(request, board)
    table, rules, names = table_of(game, side), game.setup.rules, _names(game, side)
    found = review_of(board)
    sides = [table.mine, table.theirs][: len(game.boards)]
    counts = [[rules.total, *filter(None, Position.of(rules, s.rows).counts)] for s in sides]
    context = {
        "setup": game.setup,
        "table": table,
        "names": names,
        "them": _("Your friend") if names[-1] == _("Friend") else names[-1],
        "is_shared": _is_shared(game),
        "review": found,
        "skill": skill_in(board, found),
        "turns": [
            (t, position_url(rules, table.mine.rows[: t.number], game.setup.style))
            for t in found.turns
        ],
        "chart": LineChart(names, counts),
        "solver": _solvers_game(board),
        "back": mode_named(game.mode).url(board),
    }
    if _is_shared(game):
        context["tabs"] = [(_player(b.side), reverse("review", args=[b.id])) for b in game.boards]
    return render(request, "review/page.html", context)


def _brief(request: HttpRequest, board: Board) -> HttpResponse:
    """For the card that shows the result: a line for each person who played on this device."""
    is_shared = _is_shared(board.game)
    lines = [
        (is_shared and _player(each.side), skill_in(each, review_of(each)), _solvers_game(each))
        for each in (board.game.boards if is_shared else [board])
    ]
    return render(request, "review/brief.html", {"lines": lines})


def _solvers_game(board: Board) -> Position | None:
    setup, secret = board.setup, table_of(board.game, Side(board.side)).mine.secret
    return solvers_game(setup.rules, secret, strict=setup.strict) if secret else None


def _is_shared(game: Game) -> bool:
    """Whether two people played it on this device."""
    return game.state.holder is not None


def _player(side: int) -> str:
    return _("Player %(n)s") % {"n": side + 1}


def _names(game: Game, side: Side) -> list[str]:
    if game.seating == Seating.ALONE:
        return [_("You")]
    if game.seating == Seating.ONLINE:
        rival = game.boards[side.rival].player
        return [_("You"), (rival and rival.name) or _("Friend")]
    if _is_shared(game):
        return [_player(side), _player(side.rival)]
    return [_("You"), _("CPU")] if side == Side.FIRST else [_("CPU"), _("You")]
