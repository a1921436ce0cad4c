"""A page on which one player works at one secret."""

from typing import Any

from games.logic.setup import Setup
from games.models import Board, Game
from games.players.models import Player
from games.registry import mode_named
from games.setups.presets import draw_secret
from games.views.display import Phase, TableView, table_of
from games.views.table import TablePage


class SinglePage(TablePage):
    template_name = "board/single.html"

    def find_board(self, player: Player) -> Board | None:
        return self.board_to_resume(player)

    def start_board(self, player: Player) -> Board:
        return Board.start(player, self.mode, self.game_setup, draw_secret(self.game_setup))

    def more_context(self, player: Player | None, board: Board | None) -> dict[str, Any]:
        return {}

    def find_game(self, player: Player) -> Game | None:
        board = self.find_board(player)
        return board.load_game() if board else None

    def start_game(self, player: Player, before: Game | None) -> Game:
        return self.start_board(player).load_game()

    def context(self, player: Player | None) -> dict[str, Any]:
        game = self.game_of(player)
        board = game.boards[0] if game else None
        return {
            "table": self.table_for(board),
            "mode": mode_named(getattr(self, "mode", "")),
            "offers_new_game": self.offers_new_game,
            "has_one_setup": self.has_one_setup(),
            **self.more_context(player, board),
        }

    def has_one_setup(self) -> bool:
        """Whether the page's class fixes the setup, so that tabs for other setups are useless."""
        is_on_class = isinstance(getattr(type(self), "game_setup", None), Setup)
        return is_on_class and "game_setup" not in vars(self)

    def table_for(self, board: Board | None) -> TableView:
        return table_of(board.load_game()) if board else TableView(self.game_setup, Phase.GUESS)
