from games.models.board import Board, Guess
from games.models.notepad import Mark, Notepad
from games.models.result import Mode, Result

__all__ = ["Board", "Guess", "Mark", "Mode", "Notepad", "Result"]
