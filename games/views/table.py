"""Serves a board's page, its actions, and the `table` fragment that is redrawn after each."""

from abc import ABC, abstractmethod
from dataclasses import replace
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
from games.logic.refusals import StalePage
from games.logic.setup import Setup
from games.models import Board, Game
from games.players.browser import SignedOut
from games.players.identity import find_player, lock_player
from games.players.models import Player
from games.setups.presets import TABS
from games.views.actions import Action
from games.views.display import TableView
from games.views.newcomers import is_newcomer
from games.views.open_games import open_games
from games.views.play import board_among, has_shown, is_another_accounts, leave, play_action
from games.views.scripts import for_script
from games.views.wording import SENTENCES, word
from solver.engine.refusals import Refusal


@method_decorator(never_cache, name="dispatch")
class TablePage(View, ABC):
    """The base of every board's page.

    A POST finds the player, locks them, acts, commits, and draws the table again. `SinglePage` and
    `DuelPage` say which game the page plays. A page that plays no game overrides `act`.
    """

    request: HtmxRequest  # The outbox sends htmx's header, so its requests count as htmx too.
    template_name: str
    mode: str
    game_setup: Setup
    offers_new_game = False
    sentences = SENTENCES
    next_url = ""  # Set by an action that leads to another page.
    # The game that the action was played in, kept so that the response need not read it again.
    changed: Game | None = None

    def prepare(self, request: HttpRequest, action: Action) -> None:
        """A hook for an action's slow work. It runs before the player is locked."""

    def find_game(self, player: Player) -> Game | None:
        raise NotImplementedError

    def start_game(self, player: Player, before: Game | None) -> Game:
        """Called at the first action, so that looking at the page stores nothing."""
        raise NotImplementedError

    def after_move(self, game: Game, action: Action) -> None:
        """Called once for each move that is accepted."""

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

    def act(self, player: Player, action: Action) -> None:
        """Plays the action in the player's game, or raises a refusal. The player is locked."""
        game = self.find_game(player)
        if action.name == "new" and self.offers_new_game:
            # If the page was not showing this game, a double tap or another tab has already started
            # the new game, and there is nothing to do.
            if game and has_shown(game, action):
                self.start_again(player, game)
            return
        if game is None and not action.board:
            game = self.start_game(player, None)
            action = replace(action, turn=action.turn if action.name == "guess" else 0)
        elif game is None or not has_shown(game, action):
            raise SignedOut if is_another_accounts(action.board, player) else StalePage
        if play_action(game, action):
            self.after_move(game, action)
        self.changed = game

    def start_again(self, player: Player, game: Game) -> None:
        leave(game)
        self.changed = self.start_game(player, game)

    def board_to_resume(self, player: Player) -> Board | None:
        named = self.request.POST.get("board") or self.request.GET.get("game")
        return board_among(player.boards.filter(mode=self.mode, setup=self.game_setup), named)

    def game_of(self, player: Player | None) -> Game | None:
        return self.changed or (self.find_game(player) if player else None)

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
            # These are callables, so that they run only for a whole page and not for a fragment.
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
            # The status is 200 even for a refusal, because the fragment itself carries it.
            return render(self.request, f"{self.template_name}#table", context)
        return render(self.request, self.template_name, context, status=400 if refusal else 200)
