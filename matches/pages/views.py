"""Creating, joining and claiming a seat. Everything else travels over the socket."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from config.web.errors import json_error
from config.web.rates import Rate, limited
from games.links import in_external_browser, qr_code
from games.logic.duel import Side
from games.logic.setup import Setup
from games.players.browser import SignedOut, browser_of, require_browser
from games.players.identity import find_player, lock_player
from games.players.names import give_name, own_name
from games.setups.address import setup_in
from games.setups.presets import TABS, USUAL
from games.views.newcomers import is_newcomer
from games.views.open_games import open_games
from games.views.scripts import for_script
from games.views.wording import word
from matches.models import Match
from matches.notifications.keys import public_key
from matches.referee import Referee
from matches.referee.past_rounds import final_score, past_rounds
from matches.referee.seat_view import view_for
from matches.referee.seating import create_match, hand_over, join, keep_language
from matches.refusals import SpentHandover
from matches.socket.push import tell_seats
from matches.wording import SENTENCES
from solver.engine.refusals import Refusal

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@limited(Rate.CREATE)
@page_or_form
@never_cache
def online(request: HttpRequest) -> HttpResponse:
    setup = setup_in(request.POST) or setup_in(request.GET) or USUAL
    message = ""
    if request.method == "POST":
        try:
            with transaction.atomic():
                player, browser = lock_player(request), require_browser(request)
                give_name(player, request.POST.get("name"))
                return redirect(
                    _just_created(browser, setup) or create_match(setup, player, browser)
                )
        except Refusal as refusal:
            message = word(refusal, setup, SENTENCES)
    context = {
        "setup": setup,
        "presets": TABS,
        "for_script": for_script(setup),
        "open_games": open_games(request, find_player(request)),
        "message": message,
        "hours": settings.MATCH_HOURS,
        "own_name": own_name(request),
    }
    return render(request, "matches/online.html", context, status=400 if message else 200)


@require_safe
def open_link(request: HttpRequest) -> HttpResponse:
    """A page for pasting a link. Its script opens the link, which may hold a secret.

    The pasted text is never submitted to the server.
    """
    return render(request, "matches/open_link.html")


def _just_created(browser: str, setup: Setup) -> Match | None:
    """The match that this browser made a moment ago, if any, so a double tap makes only one."""
    moment_ago = timezone.now() - timedelta(seconds=2)
    return Match.objects.filter(
        seats__browser=browser, game__setup=setup, version=1, created_at__gt=moment_ago
    ).first()


def _visit(request: HttpRequest, token: str, change: Callable[[Referee], None]) -> Referee:
    try:
        with transaction.atomic():
            if request.method == "POST" and browser_of(request.COOKIES):
                # Lock the player before the match, as signing in does. The other order could
                # deadlock.
                # `change` raises SignedOut again, and there it becomes a refusal.
                with suppress(SignedOut):
                    lock_player(request)
            referee = Referee.handle(token, change)
    except Match.DoesNotExist:
        raise Http404(_("This match link has expired, or was not copied whole.")) from None
    tell_seats(referee)
    return referee


@limited(Rate.CREATE)
@page_or_form
@never_cache
def match(request: HttpRequest, token: str) -> HttpResponse:
    browser = browser_of(request.COOKIES)

    def arrive(referee: Referee) -> None:
        if request.method == "POST":
            player = lock_player(request)
            give_name(player, request.POST.get("name"))
            join(referee, player, require_browser(request))
        elif (side := referee.side_of(browser)) is not None:
            keep_language(referee, side)

    try:
        referee = _visit(request, token, arrive)
    except Http404:
        return _ended_page(request, token)
    setup, side, refusal = referee.state.setup, referee.side_of(browser), referee.refusal
    if request.method == "POST" and not refusal:
        return redirect(referee.match)
    if side is not None:
        return _seat_page(request, referee, side)
    player = find_player(request)
    is_elsewhere = bool(player and player.pk in (seat.player_id for seat in referee.seats.values()))
    if referee.match.ended and (referee.state.ending or not is_elsewhere):
        return _ended_page(request, token, referee.match)
    context = {
        "is_elsewhere": is_elsewhere,
        "setup": setup,
        "is_full": referee.is_full,
        "own_name": own_name(request),
        "creator": referee.seats[Side.FIRST].name,
        "message": word(refusal, setup, SENTENCES) if refusal else "",
    }
    return render(request, "matches/join.html", context, status=409 if refusal else 200)


def _ended_page(request: HttpRequest, token: str, match: Match | None = None) -> HttpResponse:
    """The page of a link that has ended. Whoever played there still sees how each round ended."""
    player = find_player(request)
    rounds = past_rounds(token, player=player) if player else []
    context = {
        "match": match,
        "rounds": rounds,
        "score": final_score(token, rounds[0].side) if rounds else None,
        "setup": match.game.setup if match else rounds[0].table.setup if rounds else None,
    }
    return render(request, "matches/ended.html", context, status=410 if match else 404)


def _seat_page(request: HttpRequest, referee: Referee, side: Side) -> HttpResponse:
    link = in_external_browser(request.build_absolute_uri(referee.match.get_absolute_url()))
    view = view_for(referee, side)
    context = view.context | {
        "is_newcomer": is_newcomer(find_player(request)),
        "for_script": for_script(referee.state.setup),
        "link": link,
        "push_key": public_key() if settings.PUSH_SERVICES else "",
        "handover_key": referee.seats[side].handover_key,
    }
    if view.is_ended:
        on_table = view.last_played.number if view.last_played else view.round
        context["rounds"] = past_rounds(view.match, side=side, game__round__number__lt=on_table)
    if not referee.is_full:
        context["qr"] = qr_code(link, _("QR code of the match link"))
    return render(request, "matches/match.html", context)


@limited(Rate.CREATE)
@page_or_form
@never_cache
def handover(request: HttpRequest, token: str) -> HttpResponse:
    """The page of the private link, which moves a seat to another browser.

    The page's script reads the key from the part of the address after "#", and then posts here to
    claim the seat.
    """
    if request.method != "POST":
        return render(request, "matches/handover.html", {"token": token})

    def claim(referee: Referee) -> None:
        if request.POST.get("seat") not in ("0", "1"):
            raise SpentHandover
        side, key = Side(int(request.POST["seat"])), request.POST.get("key", "")
        held = request.POST["holds"].split(",") if "holds" in request.POST else None
        hand_over(referee, side, key, lock_player(request), require_browser(request), held)

    referee = _visit(request, token, claim)
    if refusal := referee.refusal:
        message = word(refusal, referee.state.setup, SENTENCES)
        return json_error(409, refusal.code, message)
    return HttpResponse(status=204)
