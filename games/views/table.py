"""Serves a board's page, its `table` fragment and its actions."""

from abc import ABC, abstractmethod
from functools import cache, partial
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.views import View
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect

from config.web.htmx import HtmxRequest
from config.web.refusal import Refusal
from games.logic.setup import Setup
from games.models import Game
from games.players.identity import find_player, lock_player
from games.players.models import Player
from games.setups.presets import TABS
from games.views.actions import Action
from games.views.display import TableView
from games.views.newcomers import is_newcomer
from games.views.open_games import open_games
from games.views.scripts import for_script
from games.views.wording import SENTENCES, word


@method_decorator(never_cache, name="dispatch")
class TablePage(View, ABC):
    """Every action takes one path: identify, lock, act, commit and draw."""

    request: HtmxRequest  # The outbox asks as htmx does.
    template_name: str
    game_setup: Setup
    sentences = SENTENCES
    next_url = ""  # Set by an action that leads to another page.
    changed: Game | None = None  # The game that was acted on. It spares the answer reading it back.

    def prepare(self, request: HttpRequest, action: Action) -> None:
        """Slow work for an action, which is done before the lock is taken."""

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
            self.prepare(request, action)
            with transaction.atomic():
                player = lock_player(request)
                self.act(player, action)
        except Refusal as refusal:
            self.changed = None
            return self.draw(find_player(request), refusal)
        return self.answer(player, action)

    def answer(self, player: Player, action: Action) -> HttpResponse:
        request = self.request
        if action.name == "mark":
            return HttpResponse(status=204)
        if not request.htmx:
            return redirect(self.next_url or request.get_full_path())
        if self.next_url:
            return HttpResponseClientRedirect(self.next_url)
        return self.draw(player)

    def shared_context(self, player: Player | None, table: TableView) -> dict[str, Any]:
        return {
            "setup": self.game_setup,
            "presets": TABS,
            # These are called only by a whole page.
            "for_script": partial(for_script, self.game_setup),
            "open_games": cache(partial(open_games, self.request, player, table.board_id)),
            "is_newcomer": partial(is_newcomer, player),
        }

    def draw(self, player: Player | None, refusal: Refusal | None = None) -> HttpResponse:
        context = self.context(player)
        context |= self.shared_context(player, context["table"])
        if refusal:
            context |= {
                "refusal": refusal.code,
                "message": word(refusal, self.game_setup, self.sentences),
            }
        if self.request.htmx:
            # A refusal is an ordinary answer here: the fragment carries it.
            return render(self.request, f"{self.template_name}#table", context)
        return render(self.request, self.template_name, context, status=400 if refusal else 200)
