from games.models.board import Board
from games.models.game import LEVELS, Game
from games.models.move import Move

__all__ = ["LEVELS", "Board", "Game", "Move"]
