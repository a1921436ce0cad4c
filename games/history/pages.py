"""The pages that look back over a player's games."""

from contextlib import suppress
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from config.web.htmx import HtmxRequest
from config.web.rates import Rate, limited
from games.history.past_games import past_games
from games.history.progress import progress_of
from games.history.statistics import statistics_of
from games.logic.setup import Setup
from games.models import LEVELS
from games.players.identity import find_player
from games.players.models import Player
from games.registry import all_modes, mode_named
from games.review.skill import rate_some, unrated
from games.setups.presets import order_of
from solver.engine.deduction import Level
from solver.engine.refusals import Refusal

PAGE = 25


@require_safe
@never_cache
@ensure_csrf_cookie
def stats(request: HtmxRequest) -> HttpResponse:
    player = find_player(request)
    if request.htmx.target == "progress":
        progress = _progress(request, player) if player else {}
        return render(request, "history/progress.html", progress)
    context: dict[str, Any] = {}
    if player:
        figures = statistics_of(player)
        rivals = [(name, figures.by_level[level]) for level, name in LEVELS.items()]
        context = {
            "stats": figures,
            "riddles": figures.riddles and [(level, figures.riddles[level]) for level in Level],
            "rivals": [*rivals, (_("Online"), figures.online)],
            "setups": sorted({setup for _mode, setup, _record in figures.by_game}, key=order_of),
            **_progress(request, player),
        }
    return render(request, "history/stats.html", context)


@limited(Rate.SEARCH)
@require_POST
def rate_games(request: HttpRequest) -> HttpResponse:
    """Rates a few more games. The statistics page repeats this until every game has its skill."""
    if (player := find_player(request)) is None:
        return HttpResponse(status=204)
    rate_some(player, seconds=1)
    return render(request, "history/progress.html", _progress(request, player))


def _progress(request: HttpRequest, player: Player) -> dict[str, Any]:
    return {"progress": progress_of(player, _setup_in(request)), "unrated": unrated(player).count()}


def _setup_in(request: HttpRequest) -> Setup | None:
    with suppress(ValueError, Refusal):
        return Setup.from_key(request.GET.get("setup", "")[:64])
    return None


@require_safe
@never_cache
def history(request: HtmxRequest) -> HttpResponse:
    template = "history/history.html" + ("#games" if request.htmx.target == "games" else "")
    if (player := find_player(request)) is None:
        return render(request, template)
    for each in all_modes():
        each.catch_up(player)
    finished = player.boards.exclude(outcome="")
    kinds = set(finished.values_list("mode", "setup").distinct())
    modes = {name: mode_named(name) for name, _setup in kinds}
    setups = sorted({setup for _name, setup in kinds}, key=order_of)
    mode, setup = request.GET.get("mode"), _setup_in(request)
    # A filter for something that the player has never played is ignored: the form cannot show it.
    wanted = {"mode": mode if mode in modes else None, "setup": setup if setup in setups else None}
    boards = finished.filter(**{name: value for name, value in wanted.items() if value})
    boards = boards.order_by("-touched_at", "id").prefetch_related("game")
    page = Paginator(boards, PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "games": past_games(list(page)),
        "modes": sorted(modes.values(), key=lambda mode: (mode.position, mode.name)),
        "setups": setups,
        "wanted": wanted,
    }
    return render(request, template, context)
