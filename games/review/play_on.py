"""Playing on from a row of a review, against the same secret. Statistics ignore such a game."""

from typing import Any

from django.db import transaction
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from games.logic.duel import Side
from games.logic.moves import Guess
from games.logic.refusals import StalePage
from games.models import Board
from games.players.identity import find_player, lock_player
from games.players.models import Player
from games.review.modes import PlayOn, delete_games
from games.setups.address import setup_in
from games.views.single import SinglePage
from solver.engine.rules import Code


@transaction.atomic
def play_on(request: HttpRequest, board: Board, secret: Code, turn: int) -> None:
    """Starts a game from the board's rows before `turn`. It replaces any earlier play-on game."""
    player = lock_player(request)
    # Read the rows first, because `board` may belong to the game that is about to be deleted.
    rows = board.state.rows[: turn - 1]
    delete_games(player.boards.filter(mode=PlayOn.name))
    game = Board.start(player, PlayOn.name, board.setup, secret, counts=False).load_game()
    for number, row in enumerate(rows, 1):
        game.play(Guess(Side.FIRST, number, row.guess))


class PlayOnPage(SinglePage):
    template_name = "review/play_on.html"
    mode = PlayOn.name

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        player = find_player(request)
        if player is None or (board := self.find_board(player)) is None:
            raise Http404(_("To play on, open a game’s review and choose a row."))
        self.game_setup = board.setup
        if HtmxDetails(request) and setup_in(request.GET) not in (None, board.setup):
            # The tab still shows the keypad of an earlier game with another setup, so reload it.
            return HttpResponseClientRedirect(request.path)
        return super().dispatch(request, *args, **kwargs)

    def find_board(self, player: Player) -> Board | None:
        return player.boards.filter(mode=self.mode).order_by("-started_at").first()

    def start_board(self, player: Player) -> Board:
        raise StalePage  # Only a review can start such a game.
