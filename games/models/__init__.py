from games.models.game import LEVELS, Board, Boards, Game, prefetch_record
from games.models.move import StoredMove

__all__ = ["LEVELS", "Board", "Boards", "Game", "StoredMove", "prefetch_record"]
