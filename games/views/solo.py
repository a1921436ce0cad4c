from typing import Any

from games.actions import Action
from games.logic.board import Outcome
from games.models import Board, Mode
from games.players.models import Player
from games.views.choice import ChoosesVariant
from games.views.single import SinglePage


class SoloPage(ChoosesVariant, SinglePage):
    template_name = "games/solo.html"
    mode = Mode.SOLO

    def find_board(self, player: Player) -> Board | None:
        boards = player.boards.filter(mode=Mode.SOLO, variant=self.variant)
        return boards.order_by("-touched_at").first()

    def start_board(self, player: Player) -> Board:
        return Board.start(player, Mode.SOLO, self.variant, self.variant.draw_secret())

    def act(self, player: Player, action: Action) -> None:
        if action.name != "new":
            super().act(player, action)
            return
        board = self.find_board(player)
        # A page does not learn its board's id from saving a note.
        if board is None or action.board not in (str(board.id), None if board.state.rows else ""):
            return  # A double tap, or another tab has started the new game already.
        if not board.state.outcome:
            if board.state.rows:
                board.give_up()
                board.record(Outcome.LOST)
            else:
                board.delete()
        self.start_board(player)

    def more_context(self, player: Player | None, board: Board | None) -> dict[str, Any]:
        is_fresh = board is None or not board.state.rows
        return {"is_newcomer": is_fresh and not (player and player.results.exists())}
