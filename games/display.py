"""All that the board templates may know. A secret is here only once its reader may see it."""

from dataclasses import dataclass, field
from enum import StrEnum

from games.logic.board import BoardState, Outcome
from games.models import Board, Notepad
from games.variants import Variant
from solver.engine.rules import Code, Row


class Phase(StrEnum):
    """What the keypad is for."""

    SECRET = "secret"
    GUESS = "guess"
    STUDY = "study"  # Notes only, until the device is passed on.
    WAIT = "wait"
    IDLE = "idle"


@dataclass(frozen=True)
class BoardView:
    rows: tuple[Row, ...] = ()
    secret: Code | None = None
    hints: int = 0
    gave_up: bool = False

    @classmethod
    def of(cls, board: Board, *, reveal: bool) -> "BoardView":
        return cls(board.state.rows, board.secret if reveal else None, board.hints, board.gave_up)

    @property
    def solved(self) -> bool:
        return bool(self.rows) and self.rows[-1].wins


@dataclass(frozen=True)
class NotesView:
    marks: dict[str, str] = field(default_factory=dict)
    hint: int | None = None

    @classmethod
    def of(cls, notepad: Notepad, board: BoardState) -> "NotesView":
        return cls(notepad.notes, notepad.hint_for(board))

    @property
    def as_text(self) -> str:
        return ",".join(f"{symbol}:{mark}" for symbol, mark in sorted(self.marks.items()))


@dataclass(frozen=True)
class TableView:
    variant: Variant
    phase: Phase
    board_id: str = ""
    mine: BoardView = BoardView()
    theirs: BoardView = BoardView()
    notes: NotesView = field(default_factory=NotesView)
    outcome: Outcome | None = None
    hit_limit: bool = False
    is_last_chance: bool = False

    @property
    def turn(self) -> int:
        return len(self.mine.rows) + 1
