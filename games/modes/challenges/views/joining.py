from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from config.web.rates import Rate, limited
from games.groups.models import Member
from games.groups.short_codes import find_by_code
from games.modes.challenges import refusals, running, shared_device
from games.modes.challenges.models import Challenge
from games.players.identity import lock_player
from games.players.models import NAME_LENGTH
from games.players.names import clean_name, likeness, own_name
from games.setups.presets import USUAL
from games.views.wording import word
from solver.engine.refusals import Refusal


class WhoIsIt(Exception):
    """This device has already joined under another name.

    Only the visitor knows whether that was them, so the page must ask.
    """

    def __init__(self, member: Member) -> None:
        self.member = member


@limited(Rate.JOIN)
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    """Only a POST looks a short code up, so that every try counts towards the rate limit."""
    code, message, earlier = request.POST.get("code", request.GET.get("code", "")), "", None
    if request.method == "POST":
        try:
            return redirect(_join_by(code, request))
        except WhoIsIt as question:
            earlier = {"name": question.member.name}
        except Refusal as refusal:
            message = word(refusal, USUAL, refusals.SENTENCES)
    context = {"code": code, "message": message, "own_name": own_name(request), "earlier": earlier}
    return render(request, "modes/challenges/join.html", context, status=400 if message else 200)


@transaction.atomic
def _join_by(code: str, request: HttpRequest) -> str:
    """Returns the address to go on to."""
    if (group := find_by_code(code)) is None:
        raise refusals.NoSuchCode
    # A lasting group is joined at its invitation page, which first says what joining shares.
    if group.name:
        name = request.POST.get("name", "")[:NAME_LENGTH]
        return f"{group.invitation_url}?{urlencode({'name': name})}"
    return _join(group.challenges.get(), request).get_absolute_url()


def _join(challenge: Challenge, request: HttpRequest) -> Challenge:
    if challenge.closed:
        raise refusals.ChallengeClosed
    player = lock_player(request)
    if challenge.is_set_by(player):
        return challenge
    typed, who = request.POST.get("name"), request.POST.get("who")
    is_removed = player.browser and challenge.members.filter(player=player, is_removed=True)
    # A removed pupil's browser is handed over too, so that a pupil who used it earlier can come
    # back.
    if who == "other" or is_removed:
        shared_device.hand_over(challenge, player, typed)
        return challenge
    member, is_new = running.join(challenge, player)
    if not is_new and who != "same" and _may_be_someone_else(challenge, member, typed):
        raise WhoIsIt(member)
    running.rename(member, player, typed)
    return challenge


def _may_be_someone_else(challenge: Challenge, member: Member, typed: str | None) -> bool:
    if typed in (None, member.name) or likeness(clean_name(str(typed))) == likeness(member.name):
        return False
    return bool(member.name) or challenge.boards.filter(player=member.player_id).exists()
