from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.actions import Action
from games.challenges.models import Challenge
from games.challenges.refusals import SENTENCES, ChallengeClosed, OwnChallenge
from games.display import BoardView, Phase, TableView
from games.links import LENGTH, new_token
from games.logic.refusals import UnknownAction
from games.models import Board, Mode, Result
from games.players.identity import find_player
from games.players.models import Player
from games.sharing import score_line, share_text
from games.variants import Variant
from games.views.choice import ChoosesVariant
from games.views.single import SinglePage
from games.views.table import TablePage

RESULTS_SHOWN = 100


def find_challenge(token: str) -> Challenge:
    try:
        return Challenge.objects.select_related("setter__user").get(token=token)
    except Challenge.DoesNotExist:
        raise Http404(_("There is no challenge at this link. Was all of it copied?")) from None


def _listed(result: Result) -> dict[str, Any]:
    return {
        "name": result.player.name if result.player else "",
        "score": score_line(result.solved, result.guesses, result.hints),
        "board_id": result.board_id,
    }


class NewChallengePage(ChoosesVariant, TablePage):
    template_name = "challenges/new.html"
    mode = Mode.CHALLENGE

    def act(self, player: Player, action: Action) -> None:
        if action.name != "secret" or len(action.board) > LENGTH:
            raise UnknownAction
        self.variant.rules.check(action.code)
        challenge, _created = player.challenges.get_or_create(
            variant=self.variant, secret=action.code, nonce=action.board
        )
        self.next_url = challenge.get_absolute_url()

    def context(self, player: Player | None) -> dict[str, Any]:
        nonce = self.request.POST.get("board") or new_token()
        return {"table": TableView(self.variant, Phase.SECRET, nonce)}


class OnChallenge(SinglePage):
    sentences = SENTENCES

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.challenge = find_challenge(kwargs["token"])
        self.variant = Variant(self.challenge.variant)
        return super().dispatch(request, *args, **kwargs)

    def is_setter(self, player: Player | None) -> bool:
        return player is not None and player.pk == self.challenge.setter_id

    def start_as(self, player: Player, mode: Mode, source: str) -> Board:
        return Board.start(player, mode, self.variant, self.challenge.secret, source=source)


class ChallengePage(OnChallenge):
    """A game for whoever opens the link, and the results for its setter."""

    template_name = "challenges/challenge.html"

    def find_board(self, player: Player) -> Board | None:
        return player.boards.filter(source=self.challenge.source).first()

    def start_board(self, player: Player) -> Board:
        return self.start_as(player, Mode.CHALLENGE, self.challenge.source)

    def act(self, player: Player, action: Action) -> None:
        if self.challenge.closed:
            raise ChallengeClosed
        if not self.is_setter(player):
            super().act(player, action)
        elif action.name == "here":
            if not self.challenge.is_hidden_from_setter():
                player.boards.filter(source=self.challenge.guest_source).delete()
                self.start_as(player, Mode.GUEST, self.challenge.guest_source)
            self.next_url = reverse("challenge-here", args=[self.challenge.token])
        else:
            raise OwnChallenge

    def context(self, player: Player | None) -> dict[str, Any]:
        challenge = self.challenge
        context = super().context(player)
        is_setter, may_look = self.is_setter(player), challenge.shows_rows_to(player)
        if is_setter or (challenge.closed and not may_look):
            known = BoardView(secret=challenge.secret if may_look else None)
            context["table"] = TableView(self.variant, Phase.IDLE, mine=known)
        results = challenge.results.select_related("player__user").order_by("-solved", "guesses")
        board_id = context["table"].board_id
        path = challenge.get_absolute_url()
        if board_id:
            path = reverse("challenge-result", args=[challenge.token, board_id])
        return context | {
            "token": challenge.token,
            "closed": challenge.closed,
            "setter": challenge.setter.name,
            "is_setter": is_setter,
            "link": self.request.build_absolute_uri(path),
            "share_text": share_text(_("Bulls and Cows challenge"), context["table"].mine),
            "results": map(_listed, results[:RESULTS_SHOWN]) if is_setter or may_look else [],
        }


class GuestPage(OnChallenge):
    """A friend's game on the setter's device."""

    template_name = "challenges/guest.html"

    def find_board(self, player: Player) -> Board | None:
        return player.boards.filter(source=self.challenge.guest_source).first()

    def start_board(self, player: Player) -> Board:
        if not self.is_setter(player):
            raise PermissionDenied
        return self.start_as(player, Mode.GUEST, self.challenge.guest_source)

    def more_context(self, player: Player | None, board: Board | None) -> dict[str, Any]:
        if not self.is_setter(player):
            raise PermissionDenied
        return {"token": self.challenge.token}


@require_safe
@never_cache
def result(request: HttpRequest, token: str, board_id: UUID) -> HttpResponse:
    challenge = find_challenge(token)
    found = challenge.results.filter(board=board_id).select_related("board", "player__user").first()
    if found is None or found.board is None:
        raise Http404(_("There is no finished game at this link."))
    may_look = challenge.shows_rows_to(find_player(request))
    context = _listed(found) | {
        "token": token,
        "variant": Variant(challenge.variant),
        "board": BoardView.of(found.board, reveal=True) if may_look else None,
    }
    return render(request, "challenges/result.html", context)
