from games.models.board import Board
from games.models.game import LEVELS, Game
from games.models.move import Move
from games.models.result import Mode

Duel = Game  # Its name in version 1.0.

__all__ = ["LEVELS", "Board", "Duel", "Game", "Mode", "Move"]
