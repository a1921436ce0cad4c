"""The review of a finished board. Online rounds use the same page."""

import math
from dataclasses import dataclass
from itertools import zip_longest
from uuid import UUID

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.logic.review import review, solvers_game
from games.models import Duel, Mode
from games.players.identity import find_player
from games.variants import Variant
from solver.engine.position import Position
from solver.engine.rules import Code, Row, Rules

PAGES: dict[str, str] = {
    Mode.CPU: "cpu",
    Mode.TWO_PLAYERS: "two-players",
    Mode.DAILY: "daily",
    Mode.ARCHIVE: "archive",
}
LEFT, RIGHT, TOP, BOTTOM = 48, 310, 12, 140  # The chart's frame, in its own units.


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
    longest = max(2, *map(len, counts)) - 1
    solver = solvers_game(rules, secret) if secret else None
    context = {
        "variant": variant,
        "review": found,
        "turns": [(turn, _solver_url(rules, rows[: turn.number])) for turn in found.turns],
        "lines": [(s.name, _points(c, longest)) for s, c in zip(sides, counts, strict=True)],
        "counts": list(zip_longest(*counts)),
        "levels": [(10**n, _height(10**n, rules.total)) for n in range(len(str(rules.total)))],
        "marks": [(n, _across(n, longest)) for n in range(0, longest + 1, math.ceil(longest / 12))],
        "solver": solver,
    }
    return render(request, "games/review.html", context | more)


def _height(count: int, total: int) -> int:
    return round(BOTTOM - (BOTTOM - TOP) * math.log(count) / math.log(total))


def _across(turn: int, longest: int) -> int:
    return round(LEFT + (RIGHT - LEFT) * turn / longest)


def _points(counts: list[int], longest: int) -> list[tuple[int, int]]:
    return [(_across(turn, longest), _height(n, counts[0])) for turn, n in enumerate(counts)]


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
    names = [_("You"), _("CPU")]
    if board.mode == Mode.TWO_PLAYERS:
        names = [_("Player %(n)s") % {"n": n} for n in (1, 2)]
    named = list(zip(names, duel.boards if duel else [board], strict=False))
    sides = [
        Played(name, each.state.rows) for name, each in sorted(named, key=lambda n: n[1] != board)
    ]
    back = reverse(PAGES.get(board.mode, "solo"))
    tabs = (
        [(name, reverse("review", args=[each.id])) for name, each in named]
        if board.mode == Mode.TWO_PLAYERS
        else []
    )
    return review_page(
        request, Variant(board.variant), board.secret or None, sides, tabs=tabs, back=back
    )
