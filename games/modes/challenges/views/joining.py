from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from config.web.rates import Rate, limited
from config.web.refusal import Refusal
from games.modes.challenges import refusals, running
from games.modes.challenges.models import Challenge
from games.modes.challenges.short_codes import find_by_code
from games.players.identity import lock_player
from games.players.names import own_name
from games.setups.presets import USUAL
from games.views.wording import word


@limited(Rate.JOIN)
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    """Only a POST looks a code up, so that every try counts toward the rate."""
    code, message = request.POST.get("code", request.GET.get("code", "")), ""
    if request.method == "POST":
        try:
            return redirect(_join_by(code, request))
        except Refusal as refusal:
            message = word(refusal, USUAL, refusals.SENTENCES)
    context = {"code": code, "message": message, "own_name": own_name(request)}
    return render(request, "modes/challenges/join.html", context, status=400 if message else 200)


@transaction.atomic
def _join_by(code: str, request: HttpRequest) -> Challenge:
    if (challenge := find_by_code(code)) is None:
        raise refusals.NoSuchCode
    if challenge.closed:
        raise refusals.ChallengeClosed
    player = lock_player(request)
    if not challenge.is_set_by(player):
        member, _is_new = running.join(challenge, player)
        running.rename(member, player, request.POST.get("name"))
    return challenge
