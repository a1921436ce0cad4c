from typing import Any

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.views import View

from games.logic.setup import Setup
from games.players.identity import find_player
from games.setups.address import setup_in
from games.setups.presets import USUAL


class ChoosesSetup(View):
    """Plays the setup in the address, or else the last one played in this mode, or 4 digits."""

    mode: str
    game_setup: Setup

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.game_setup = setup_in(request.GET) or self.last_setup() or USUAL
        return super().dispatch(request, *args, **kwargs)

    def last_setup(self) -> Setup | None:
        if (player := find_player(self.request)) is None:
            return None
        boards = player.boards.filter(mode=self.mode).order_by("-touched_at")
        return boards.values_list("setup", flat=True).first()
