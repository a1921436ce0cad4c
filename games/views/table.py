"""The one path that every action on a board takes, whatever the mode."""

from abc import ABC, abstractmethod
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.views import View
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django_htmx.http import HttpResponseClientRedirect

from games.actions import Action, read_marks
from games.logic.refusals import UnknownAction
from games.models import Board
from games.players.identity import find_player, lock_player
from games.players.models import Player
from games.variants import Variant
from games.wording import SENTENCES, word
from solver.engine.refusals import Refusal


def wants_fragment(request: HttpRequest) -> bool:
    # History restoration arrives through htmx but needs the whole page.
    htmx = request.htmx  # type: ignore[attr-defined]
    return bool(htmx) and not htmx.history_restore_request


@method_decorator([never_cache, ensure_csrf_cookie], name="dispatch")
class TablePage(View, ABC):
    """Serves a game's page, its `table` fragment and its actions."""

    template_name: str
    variant: Variant
    sentences = SENTENCES
    next_url = ""  # Set by an action that leads to another page.

    @abstractmethod
    def act(self, player: Player, action: Action) -> None:
        """Apply an action, or raise a refusal. The player is locked."""

    @abstractmethod
    def context(self, player: Player | None) -> dict[str, Any]:
        """What the template gets, with a `TableView` as `table`."""

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return self.draw(find_player(request))

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            action = Action.read(request.POST)
            with transaction.atomic():
                player = lock_player(request)
                self.act(player, action)
        except Refusal as refusal:
            return self.draw(find_player(request), refusal)
        if action.name == "mark":
            return HttpResponse(status=204)
        if not wants_fragment(request):
            return redirect(self.next_url or request.get_full_path())
        return HttpResponseClientRedirect(self.next_url) if self.next_url else self.draw(player)

    def draw(self, player: Player | None, refusal: Refusal | None = None) -> HttpResponse:
        context = self.context(player) | {"variant": self.variant, "variants": list(Variant)}
        if refusal:
            context |= {
                "refusal": refusal.code,
                "message": word(refusal, self.variant, self.sentences),
            }
        if wants_fragment(self.request):
            # A refusal is an ordinary answer here: the fragment carries it.
            return render(self.request, f"{self.template_name}#table", context)
        return render(self.request, self.template_name, context, status=400 if refusal else 200)

    def use_notepad(self, board: Board, action: Action) -> None:
        if action.name == "hint":
            board.take_hint(board.state)
        elif action.name == "mark":
            board.mark(read_marks(action.form.get("marks"), self.variant.rules))
        else:
            raise UnknownAction
        board.save()
