"""The review of a finished board. Online rounds use the same page."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.line_chart import LineChart
from games.logic.review import review, solvers_game
from games.models import Duel, Mode
from games.players.identity import find_player
from games.variants import Variant
from solver.engine.position import Position
from solver.engine.rules import Code, Row, Rules

# The page for each kind of `Board.source`. Other modes have a page of their own name.
PAGES = {"daily": "puzzle", "challenge": "challenge", "guest": "challenge-here"}


@dataclass(frozen=True)
class Played:
    name: str
    rows: tuple[Row, ...]


def review_page(
    request: HttpRequest,
    variant: Variant,
    secret: Code | None,
    sides: list[Played],
    **more: object,
) -> HttpResponse:
    """The first side is reviewed. A second shares the chart."""
    rules, rows = variant.rules, sides[0].rows
    found = review(rules, rows)
    counts = [[rules.total, *filter(None, Position.of(rules, s.rows).counts)] for s in sides]
    solver = solvers_game(rules, secret) if secret else None
    context = {
        "variant": variant,
        "review": found,
        "turns": [(turn, _solver_url(rules, rows[: turn.number])) for turn in found.turns],
        "chart": LineChart([side.name for side in sides], counts),
        "solver": solver,
    }
    return render(request, "games/review.html", context | more)


def _solver_url(rules: Rules, rows: tuple[Row, ...]) -> str:
    written = "_".join(".".join(map(str, row)) for row in rows)
    game = f"symbols={rules.symbols}&length={rules.length}&repeats={rules.repeats:d}"
    return f"{reverse('solver')}?{game}&rows={written}"


def not_reviewable() -> Http404:
    return Http404(_("A game can be reviewed once it is over, by whoever played it."))


@require_safe
@never_cache
def review_board(request: HttpRequest, board_id: UUID) -> HttpResponse:
    player = find_player(request)
    board = player.boards.filter(id=board_id).first() if player else None
    if board is None:
        raise not_reviewable()
    duel = Duel.objects.filter(Q(first=board) | Q(second=board)).first()
    if not (duel.state.is_over if duel else board.state.outcome):
        raise not_reviewable()
    boards = duel.boards if duel else (board,)
    names, tabs = [_("You"), _("CPU")], []
    if board.mode == Mode.TWO_PLAYERS:
        names = [_("Player %(n)s") % {"n": n} for n in (1, 2)]
        tabs = [(n, reverse("review", args=[b.id])) for n, b in zip(names, boards, strict=True)]
    sides = [Played(name, each.state.rows) for name, each in zip(names, boards, strict=False)]
    if board != boards[0]:
        sides.reverse()
    kind, *parts = board.source.split(":")
    back = (
        reverse(PAGES[kind], args=parts)
        if kind
        else f"{reverse(board.mode)}?variant={board.variant}"
    )
    variant = Variant(board.variant)
    return review_page(request, variant, board.secret or None, sides, tabs=tabs, back=back)
