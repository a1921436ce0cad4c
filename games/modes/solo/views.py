from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import get_language

from config.web.rates import slow
from games.models import Board
from games.modes.solo.modes import Solo
from games.modes.solo.samples import samples_url
from games.modes.solo.sync import DeviceGame, catch_up, for_device
from games.players.identity import find_player
from games.players.models import Player
from games.registry import all_modes
from games.setups.presets import TABS, digits
from games.views.actions import Action
from games.views.choice import ChoosesSetup
from games.views.single import SinglePage

HARDER = {tab.setup for tab in TABS} - {digits(3)}
# A sync of more guesses than this counts as slow, because all of them may be new to the server.
LONG_GAME = 20


@slow(when=lambda form: form.get("guesses", "").count(",") >= LONG_GAME)
class SoloPage(ChoosesSetup, SinglePage):
    """The solo page. Its script sends the whole game with the `sync` action.

    The page also accepts the ordinary actions of any other board.
    """

    template_name = "modes/solo/page.html"
    mode = Solo.name
    offers_new_game = True

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if request.headers.get("Accept") == "application/json":
            return JsonResponse({"game": for_device(self.game_of(find_player(request)))})
        return super().get(request, **kwargs)

    def act(self, player: Player, action: Action) -> None:
        if action.name != "sync":
            super().act(player, action)
            return
        self.changed = catch_up(player, self.game_setup, DeviceGame.read(action, self.game_setup))

    def answer(self, player: Player, action: Action) -> HttpResponse:
        if action.name != "sync":
            return super().answer(player, action)
        return JsonResponse({"game": for_device(self.changed)})

    def more_context(self, player: Player | None, board: Board | None) -> dict[str, Any]:
        is_fresh = board is None or not board.guesses
        is_first = is_fresh and not (player and player.boards.results().exists())
        return {
            "easier": digits(3) if is_first and self.game_setup in HARDER else None,
            "stored": {"game": for_device(board.load_game() if board else None)},
            "reminders": lambda: [(mode, mode.reminder(player)) for mode in all_modes()],
            "samples_url": samples_url(get_language() or ""),
        }
