"""What every page at a challenge's link has."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _
from django.views import View

from games.groups.names import all_names
from games.groups.refusals import sentence_for
from games.groups.views.common import member_of
from games.logic.setup import Setup
from games.modes.challenges import refusals
from games.modes.challenges.models import Challenge
from games.modes.challenges.standings import ranking, totals
from games.modes.challenges.work.schedule import open_queued
from games.players.browser import SignedOut
from games.players.identity import find_player, is_from_another_account
from games.players.models import Player
from games.views.actions import Action

SHOWN = 100  # The most lines in a list. The reader's own line is added if it is further down.
OF_CHALLENGE = ("title", "closed", "kind", "is_riddle", "allows_hints", "starts_together")
OF_ROUND = (
    "number",
    "has_started",
    "has_ended",
    "setter_knows",
    "opens_at",
    "due_at",
    "is_past_due",
)


class SignedOutOfWork(Http404):
    """A move at a group's work came from an account that is no longer signed in here.

    The visitor may not see the work, so no board can be drawn. The outbox recognises `code`, and
    keeps the move until that account signs in again.
    """

    code = SignedOut().code


def find_challenge(request: HttpRequest, token: str) -> Challenge:
    """The challenge at this link, or a 404. Work is found only by its group's members."""
    try:
        challenge = Challenge.objects.select_related("setter__user", "group").get(token=token)
    except Challenge.DoesNotExist:
        raise Http404(_("There is no challenge at this link. Was all of it copied?")) from None
    if challenge.is_work:
        if is_from_another_account(request):
            raise SignedOutOfWork(sentence_for(SignedOut()))
        member_of(challenge.group_id, find_player(request))
        open_queued(challenge.rounds.all())
    return challenge


class AtChallenge(View):
    """A mixin that finds the challenge. List it before the page's class, like `ChoosesSetup`."""

    sentences = refusals.SENTENCES

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        found = kwargs.get("challenge") or find_challenge(request, kwargs["token"])
        self.challenge: Challenge = found
        self.game_setup = self.choose_setup()
        return super().dispatch(request, *args, **kwargs)

    def choose_setup(self) -> Setup:
        return self.challenge.setup

    def check_setter(self, player: Player | None) -> Player:
        if player is None or not self.challenge.is_set_by(player):
            raise PermissionDenied
        return player

    def is_for_earlier_round(self) -> bool:
        """Whether the request was meant for a round other than the current one.

        A page names its round in the address, because what it sends may arrive much later.
        """
        return self.request.GET.get("round", "") not in ("", str(self.challenge.round.number))

    def check_round_allows(self, action: Action) -> None:
        round_ = self.challenge.round
        if round_.has_ended or self.is_for_earlier_round():
            raise refusals.RoundEnded
        if not round_.has_started:
            raise refusals.NotStarted
        if action.name == "hint" and not self.challenge.allows_hints:
            raise refusals.NoHints

    def about_challenge(self) -> dict[str, Any]:
        challenge, group = self.challenge, self.challenge.group
        # Drop the cached round: an action may have changed it, or been rolled back.
        vars(challenge).pop("round", None)
        # Templates get plain values, because through the models they could reach the secret.
        return {
            "token": challenge.token,
            "challenge": {name: getattr(challenge, name) for name in OF_CHALLENGE},
            "is_closed": challenge.closed or challenge.is_abandoned,
            "group": {"name": group.name, "url": group.get_absolute_url()} if group.name else None,
            "round": {name: getattr(challenge.round, name) for name in OF_ROUND},
        }

    def standings(self, player: Player | None) -> dict[str, Any]:
        challenge, everyone = self.challenge, all_names(self.challenge.group)
        names = {member: name for member, name in everyone.items() if not member.is_removed}
        lines = ranking(challenge.round, names, player)
        table = totals(challenge, names, player) if challenge.round.number > 1 else []
        return {
            "lines": [line for index, line in enumerate(lines) if index < SHOWN or line.is_you],
            "totals": [total for index, total in enumerate(table) if index < SHOWN or total.is_you],
            "removed": [
                (member.pk, name) for member, name in everyone.items() if member.is_removed
            ],
            "joined": len(lines),
            "finished": sum(line.is_done for line in lines),
        }
