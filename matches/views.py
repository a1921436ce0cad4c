"""Creating, joining and claiming a seat. Everything else travels over the socket."""

from collections.abc import Callable
from datetime import timedelta

import segno
from django.conf import settings
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods

from games.logic.duel import Side
from games.players.browser import browser_of, require_browser
from games.players.identity import lock_player
from games.variants import Variant
from games.views.choice import variant_or_404
from games.wording import word
from matches.display import view_for
from matches.models import Match
from matches.push import tell_seats
from matches.referee import Referee
from matches.refusals import SpentHandover
from matches.wording import SENTENCES
from solver.engine.refusals import Refusal

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@page_or_form
@never_cache
def online(request: HttpRequest) -> HttpResponse:
    variant = variant_or_404(request.POST.get("variant") or request.GET.get("variant"))
    message = ""
    if request.method == "POST":
        try:
            with transaction.atomic():
                player, browser = lock_player(request), require_browser(request)
                return redirect(
                    _just_created(browser, variant) or Referee.create(variant, player, browser)
                )
        except Refusal as refusal:
            message = word(refusal, variant, SENTENCES)
    context = {
        "variant": variant,
        "variants": list(Variant),
        "message": message,
        "hours": settings.MATCH_HOURS,
    }
    return render(request, "matches/online.html", context, status=400 if message else 200)


def _just_created(browser: str, variant: Variant) -> Match | None:
    """The match that the first half of a double tap made."""
    moment_ago = timezone.now() - timedelta(seconds=2)
    return Match.objects.filter(
        seats__browser=browser, variant=variant, version=1, created_at__gt=moment_ago
    ).first()


def _visit(token: str, change: Callable[[Referee], None]) -> Referee:
    try:
        referee = Referee.handle(token, change)
    except Match.DoesNotExist:
        raise Http404(_("This match link has expired, or was not copied whole.")) from None
    tell_seats(referee)
    return referee


@page_or_form
@never_cache
@ensure_csrf_cookie
def match(request: HttpRequest, token: str) -> HttpResponse:
    browser = browser_of(request.COOKIES)

    def arrive(referee: Referee) -> None:
        if request.method == "POST":
            referee.join(lock_player(request), require_browser(request))
        elif (side := referee.side_of(browser)) is not None:
            referee.keep_language(side)

    try:
        referee = _visit(token, arrive)
    except Http404:
        return render(request, "matches/ended.html", status=404)
    variant, side, refusal = (
        Variant(referee.match.variant),
        referee.side_of(browser),
        referee.refusal,
    )
    if request.method == "POST" and not refusal:
        return redirect(referee.match)
    if side is not None:
        return _seat_page(request, referee, side)
    if referee.match.ended:
        context = {"is_known": True, "is_closed": referee.match.closed, "variant": variant}
        return render(request, "matches/ended.html", context, status=410)
    context = {
        "variant": variant,
        "is_full": referee.is_full,
        "creator": referee.seats[Side.FIRST].name,
        "message": word(refusal, variant, SENTENCES) if refusal else "",
    }
    return render(request, "matches/join.html", context, status=409 if refusal else 200)


def _seat_page(request: HttpRequest, referee: Referee, side: Side) -> HttpResponse:
    link = request.build_absolute_uri(referee.match.get_absolute_url())
    context = view_for(referee, side).context
    context |= {"link": link, "handover_key": referee.seats[side].handover_key}
    if not referee.is_full:
        context["qr"] = segno.make(link).svg_inline(
            omitsize=True, border=2, light="#fff", title=_("QR code of the match link")
        )
    return render(request, "matches/match.html", context)


@page_or_form
@never_cache
@ensure_csrf_cookie
def handover(request: HttpRequest, token: str) -> HttpResponse:
    """The private link's page, whose script reads the fragment and then claims the seat."""
    if request.method != "POST":
        return render(request, "matches/handover.html", {"token": token})

    def claim(referee: Referee) -> None:
        if request.POST.get("seat") not in ("0", "1"):
            raise SpentHandover
        side, key = Side(int(request.POST["seat"])), request.POST.get("key", "")
        referee.hand_over(side, key, lock_player(request), require_browser(request))

    referee = _visit(token, claim)
    if refusal := referee.refusal:
        message = word(refusal, Variant(referee.match.variant), SENTENCES)
        return JsonResponse({"error": {"code": refusal.code, "message": message}}, status=409)
    return HttpResponse(status=204)
