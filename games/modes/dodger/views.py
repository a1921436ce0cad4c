from contextlib import suppress
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from config.web.rates import slow
from games.logic.setup import Setup
from games.models import Board
from games.modes.dodger.dodging import dodge, fewest_to_force
from games.modes.dodger.modes import Dodger
from games.players.identity import find_player
from games.players.models import Player
from games.setups.presets import TABS, draw_secret
from games.views.actions import Action
from games.views.choice import ChoosesSetup
from games.views.single import SinglePage
from solver.engine.refusals import Refusal
from solver.engine.rules import Code
from solver.engine.totals import totals_for


def can_dodge(setup: Setup) -> bool:
    """It needs a game's proven totals to answer at once, and those assume that any guess goes."""
    return bool(totals_for(setup.rules)) and not setup.strict


@slow(when=lambda form: form.get("action") == "guess")
class DodgerPage(ChoosesSetup, SinglePage):
    """The board always has a secret that fits its rows. Before each guess, it gets another."""

    template_name = "modes/dodger/page.html"
    mode = Dodger.name
    offers_new_game = True

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        self._check_setup()
        return super().get(request, **kwargs)

    def prepare(self, request: HttpRequest, action: Action) -> None:
        """The answer is cached, so that `act` need not think while the player is locked."""
        self._check_setup()
        player = find_player(request)
        self._secret_for(self.find_board(player) if player else None, action)

    def act(self, player: Player, action: Action) -> None:
        board = self.find_board(player)
        self.secret = self._secret_for(board, action)
        if board and self.secret:  # If the guess is refused, this is rolled back with it.
            Board.objects.filter(id=board.id).update(secret=self.secret)
        super().act(player, action)

    def start_board(self, player: Player) -> Board:
        secret = self.secret or draw_secret(self.game_setup)
        return Board.start(player, self.mode, self.game_setup, secret, counts=False)

    def more_context(self, player: Player | None, board: Board | None) -> dict[str, Any]:
        tabs = [tab for tab in TABS if can_dodge(tab.setup)]
        return {"fewest": fewest_to_force(self.game_setup.rules), "tabs": tabs}

    def _secret_for(self, board: Board | None, action: Action) -> Code:
        """Empty unless the action is the board's next guess."""
        rules, rows = self.game_setup.rules, board.state.rows if board else ()
        is_next = action.turn == len(rows) + 1 and not (board and board.outcome)
        with suppress(Refusal):  # The game itself refuses it, in its own words.
            if action.name == "guess" and is_next:
                rules.check(action.code)
                return dodge(rules, rows, action.code)
        return ""

    def _check_setup(self) -> None:
        if not can_dodge(self.game_setup):
            raise Http404(_("The dodger does not play these rules. Try 3 or 4 digits, or colours."))
