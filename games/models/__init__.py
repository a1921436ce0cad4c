from games.models.board import Board, Guess
from games.models.duel import LEVELS, Duel
from games.models.notepad import Mark, Notepad
from games.models.result import Mode, Result

__all__ = ["LEVELS", "Board", "Duel", "Guess", "Mark", "Mode", "Notepad", "Result"]
