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
    """Whether the dodger can play this setup.

    To reply at once, the dodger needs the stored, proven totals for the rules. The totals that it
    uses assume that any guess is allowed, which rules out strict play.
    """
    return bool(totals_for(setup.rules)) and not setup.strict


@slow(when=lambda form: form.get("action") == "guess")
class DodgerPage(ChoosesSetup, SinglePage):
    """The board always has a secret that fits its rows. It is chosen afresh before each guess."""

    template_name = "modes/dodger/page.html"
    mode = Dodger.name
    offers_new_game = True

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        self._check_setup()
        return super().get(request, **kwargs)

    def prepare(self, request: HttpRequest, action: Action) -> None:
        """Works out the secret now. `dodge` caches it, so `act` is quick under the lock."""
        self._check_setup()
        player = find_player(request)
        self._secret_for(self.find_board(player) if player else None, action)

    def act(self, player: Player, action: Action) -> None:
        board = self.find_board(player)
        self.secret = self._secret_for(board, action)
        if board and self.secret:  # If the guess is refused, the new secret is rolled back too.
            Board.objects.filter(id=board.id).update(secret=self.secret)
        super().act(player, action)

    def start_board(self, player: Player) -> Board:
        secret = self.secret or draw_secret(self.game_setup)
        return Board.start(player, self.mode, self.game_setup, secret, counts=False)

    def more_context(self, player: Player | None, board: Board | None) -> dict[str, Any]:
        tabs = [tab for tab in TABS if can_dodge(tab.setup)]
        return {"fewest": fewest_to_force(self.game_setup.rules), "tabs": tabs}

    def _secret_for(self, board: Board | None, action: Action) -> Code:
        """The secret that dodges this guess. Empty unless the action is the next guess."""
        rules, rows = self.game_setup.rules, board.state.rows if board else ()
        is_next = action.turn == len(rows) + 1 and not (board and board.outcome)
        with suppress(Refusal):  # The game will refuse an invalid guess later, and say why.
            if action.name == "guess" and is_next:
                rules.check(action.code)
                return dodge(rules, rows, action.code)
        return ""

    def _check_setup(self) -> None:
        if not can_dodge(self.game_setup):
            raise Http404(_("The dodger does not play these rules. Try 3 or 4 digits, or colours."))
