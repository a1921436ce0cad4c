"""Setting a challenge, and the secret of each later round."""

from dataclasses import replace
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from config.web.rates import Rate, limited, slow
from games.groups.models import Group
from games.links import LENGTH, new_token
from games.logic.refusals import UnknownAction
from games.modes.challenges import refusals, running
from games.modes.challenges.models import AT_THE_LINK, OWN, RANDOM
from games.modes.challenges.views.common import AtChallenge
from games.modes.riddles.levels import levels_offered
from games.players.models import Player
from games.views.actions import Action
from games.views.choice import ChoosesSetup
from games.views.display import Phase, TableView
from games.views.table import TablePage
from solver.engine.deduction import Level
from solver.engine.riddles import check_level
from solver.reasoning import LEVELS


@slow(when=lambda form: form.get("kind") in LEVELS)
@limited(Rate.CREATE)
class NewChallengePage(ChoosesSetup, TablePage):
    template_name = "modes/challenges/new.html"
    mode = AT_THE_LINK
    sentences = refusals.SENTENCES

    def prepare(self, request: HttpRequest, action: Action) -> None:
        self.kind = request.POST.get("kind", OWN)
        is_known = self.kind in (OWN, RANDOM, *LEVELS)
        if action.name != "secret" or len(action.board) > LENGTH or not is_known:
            raise UnknownAction
        if self.kind in LEVELS:
            check_level(self.game_setup.rules, Level(self.kind))
        self.first_round = running.draw_round(self.game_setup, self.kind, action.code)

    def act(self, player: Player, action: Action) -> None:
        is_riddle = self.kind in LEVELS
        fields = {
            "setup": replace(self.game_setup, limit=None, strict=False)
            if is_riddle
            else self.game_setup,
            "nonce": action.board,
            "kind": self.kind,
            "allows_hints": not action.form.get("no_hints"),
            "starts_together": bool(action.form.get("together")),
        }
        same = player.challenges.filter(**fields)
        if self.kind == OWN:
            same = same.filter(rounds__number=1, rounds__secret=action.code)
        if (challenge := same.first()) is None:
            group = Group.objects.create()
            challenge = player.challenges.create(token=group.token, group=group, **fields)
            running.add_round(challenge, 1, self.first_round)
        self.next_url = challenge.get_absolute_url()

    def context(self, player: Player | None) -> dict[str, Any]:
        nonce = self.request.POST.get("board") or new_token()
        return {
            "table": TableView(self.game_setup, Phase.SECRET, nonce),
            "levels": levels_offered(self.game_setup),
        }


@limited(Rate.CREATE)
class NextRoundPage(AtChallenge, TablePage):
    """For a setter who chooses the secrets."""

    template_name = "modes/challenges/next.html"

    def act(self, player: Player, action: Action) -> None:
        challenge, round_ = self.challenge, self.challenge.round
        if not challenge.is_set_by(player):
            raise PermissionDenied
        if action.name != "secret" or challenge.kind != OWN:
            raise UnknownAction
        if challenge.closed:
            raise refusals.ChallengeClosed
        if not self.is_for_earlier_round():
            if not round_.has_ended:
                raise refusals.EndRoundFirst
            fields = running.draw_round(self.game_setup, OWN, action.code)
            running.add_round(challenge, round_.number + 1, fields)
        elif action.code != round_.secret:  # Otherwise, it is a retry.
            raise refusals.NextRoundIsSet
        is_projecting = "projector" in self.request.GET
        self.next_url = challenge.get_absolute_url() + ("projector/" if is_projecting else "")

    def context(self, player: Player | None) -> dict[str, Any]:
        if not self.challenge.is_set_by(player):
            raise PermissionDenied
        return self.about_challenge() | {"table": TableView(self.game_setup, Phase.SECRET)}
