from games.models.game import LEVELS, Board, Boards, Game
from games.models.move import Move, prefetch_moves

__all__ = ["LEVELS", "Board", "Boards", "Game", "Move", "prefetch_moves"]
