"""Setting a challenge, and the secret of each later round."""

from typing import Any

from django.http import HttpRequest

from config.web.rates import Rate, limited, slow
from games.groups.models import Group
from games.links import LENGTH, new_token
from games.logic.refusals import UnknownAction
from games.logic.setup import Setup
from games.modes.challenges import refusals, running
from games.modes.challenges.models import AT_THE_LINK, OWN, RANDOM
from games.modes.challenges.views.common import AtChallenge
from games.modes.riddles.levels import levels_offered
from games.players.identity import find_player
from games.players.models import Player
from games.setups.address import setup_in
from games.views.actions import Action
from games.views.choice import ChoosesSetup
from games.views.display import Phase, TableView
from games.views.table import TablePage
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
        self.title = running.clean_title(request.POST.get("title"))
        self.first_round = running.draw_round(self.game_setup, self.kind, action.code)

    def act(self, player: Player, action: Action) -> None:
        fields = {
            "title": self.title,
            "setup": self.first_round["setup"],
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


@slow(when=lambda form: not form.get("code"))
@limited(Rate.CREATE)
class NextRoundPage(AtChallenge, TablePage):
    """The page on which a setter chooses the next round's secret, or changes the rules."""

    template_name = "modes/challenges/next.html"

    def choose_setup(self) -> Setup:
        return setup_in(self.request.GET) or self.challenge.setup

    @property
    def is_projecting(self) -> bool:
        return "projector" in self.kwargs or "projector" in self.request.GET

    def prepare(self, request: HttpRequest, action: Action) -> None:
        self.check_setter(find_player(request))
        if action.name != "secret" or self.challenge.is_work:
            raise UnknownAction
        self.next_round = running.draw_round(self.game_setup, self.challenge.kind, action.code)

    def act(self, player: Player, action: Action) -> None:
        self.check_setter(player)
        challenge, round_ = self.challenge, self.challenge.round
        if challenge.closed:
            raise refusals.ChallengeClosed
        if not self.is_for_earlier_round():
            if not round_.has_ended:
                raise refusals.EndRoundFirst
            running.add_round(challenge, round_.number + 1, self.next_round)
        elif not self.is_retry():
            raise refusals.NextRoundIsSet
        self.next_url = challenge.get_absolute_url() + ("projector/" if self.is_projecting else "")

    def is_retry(self) -> bool:
        round_, asked_for = self.challenge.round, self.next_round
        has_same_secret = self.challenge.kind != OWN or round_.secret == asked_for["secret"]
        return bool(has_same_secret and round_.setup == asked_for["setup"])

    def context(self, player: Player | None) -> dict[str, Any]:
        self.check_setter(player)
        table = TableView(self.game_setup, Phase.SECRET)
        return self.about_challenge() | {"table": table, "is_projecting": self.is_projecting}
