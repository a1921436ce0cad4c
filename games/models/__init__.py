from games.models.game import LEVELS, Board, Boards, Game
from games.models.move import StoredMove, prefetch_moves

__all__ = ["LEVELS", "Board", "Boards", "Game", "StoredMove", "prefetch_moves"]
