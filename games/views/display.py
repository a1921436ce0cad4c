"""All that board templates are given. A secret is included only once the reader may see it."""

from dataclasses import dataclass, field
from enum import StrEnum

from games.logic.board import Outcome
from games.logic.duel import Side
from games.logic.ending import Ending, Reason
from games.logic.game import GameState, Owed, Seating
from games.logic.notes import Deduced
from games.logic.riddle import Answer, Nudge, nudge
from games.logic.setup import Setup
from games.models import Board, Game
from solver.engine.riddles import Riddle
from solver.engine.rules import Code, Row


class Phase(StrEnum):
    """What the keypad is for."""

    SECRET = "secret"
    GUESS = "guess"
    STUDY = "study"  # The player has guessed, and can only take notes until they pass the device.
    COVER = "cover"  # Both boards are hidden until the next player says that they have the device.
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
        state, side = board.load_game().state, Side(board.side)
        secret = state.secret_of(side) if reveal else None
        return cls(state.boards[side].rows, secret, board.hints, state.boards[side].gave_up)

    @property
    def solved(self) -> bool:
        return bool(self.rows) and self.rows[-1].wins


@dataclass(frozen=True)
class NotesView:
    marks: dict[str, str] = field(default_factory=dict)
    hint: int | None = None  # How many codes still fit, if a hint was asked for on this turn.
    deduced: Deduced | None = None

    @property
    def deduced_text(self) -> str:
        return f"{self.deduced.present}|{','.join(self.deduced.places)}" if self.deduced else ""

    @property
    def as_text(self) -> str:
        return ",".join(f"{symbol}:{mark}" for symbol, mark in sorted(self.marks.items()))


@dataclass(frozen=True)
class EndingView:
    """An ending as one side reads it."""

    reason: Reason
    by_me: bool
    by_them: bool

    @classmethod
    def of(cls, ending: Ending, side: Side) -> "EndingView":
        return cls(ending.reason, side in ending.by, side.rival in ending.by)


@dataclass(frozen=True)
class RiddleView:
    """A riddle as its page shows it. The answer follows from the clues, so it is not held back."""

    whole: Riddle
    level: str
    answers: tuple[Answer, ...] = ()
    hint: Nudge | None = None

    @property
    def clues(self) -> tuple[Row, ...]:
        return self.whole.rows


@dataclass(frozen=True)
class TableView:
    setup: Setup
    phase: Phase
    board_id: str = ""
    mine: BoardView = BoardView()
    theirs: BoardView = BoardView()
    notes: NotesView = field(default_factory=NotesView)
    outcome: Outcome | None = None
    ending: EndingView | None = None
    is_last_chance: bool = False
    riddle: RiddleView | None = None

    @property
    def turn(self) -> int:
        return len(self.mine.rows) + 1

    @property
    def hit_limit(self) -> bool:
        return self.ending is not None and self.ending.reason is Reason.LIMIT


def table_of(game: Game, side: Side = Side.FIRST, *, knows_own_secret: bool = False) -> TableView:
    state, verdict = game.state, game.state.verdict
    # A game that was set aside shares its secret with one that may still be open.
    reveal = verdict is not None and verdict.reason is not Reason.SET_ASIDE
    outcome = state.outcome(side)
    theirs = BoardView()
    if state.duel:
        theirs = BoardView.of(game.boards[side.rival], reveal=reveal or knows_own_secret)
    return TableView(
        setup=game.setup,
        phase=_phase(state, side),
        board_id=str(game.boards[side].id),
        mine=BoardView.of(game.boards[side], reveal=reveal),
        theirs=theirs,
        notes=_notes(state, side),
        outcome=Outcome.VOID if outcome is Outcome.ABANDONED else outcome,
        ending=EndingView.of(verdict, side) if verdict else None,
        is_last_chance=state.is_last_chance,
        riddle=_riddle(state, game.level) if state.clues else None,
    )


def riddle_table(setup: Setup, riddle: Riddle) -> TableView:
    """The table for a riddle that has no move yet, and so no stored game."""
    return TableView(setup, Phase.GUESS, riddle=RiddleView(riddle, riddle.level))


def _riddle(state: GameState, level: str) -> RiddleView:
    riddle, marks = Riddle.of(state.setup.rules, state.clues), state.notes[0].hinted_marks
    answers = tuple(Answer.to(riddle, row.guess) for row in state.boards[0].rows)
    hint = None if marks is None or state.is_over else nudge(riddle, marks)
    return RiddleView(riddle, level, answers, hint)


def _notes(state: GameState, side: Side) -> NotesView:
    notes, board = state.notes[side], state.boards[side]
    if state.is_over:
        return NotesView(dict(notes.marks))
    return NotesView(dict(notes.marks), notes.codes_left(board), notes.last_hint(board))


def _phase(state: GameState, side: Side) -> Phase:
    if state.is_over or state.is_expired:
        return Phase.IDLE
    match state.owed_by(side):
        case Owed.SECRET:
            return Phase.SECRET
        case Owed.GUESS:
            return Phase.GUESS
    if state.seating is Seating.ONLINE:
        return Phase.WAIT
    return Phase.STUDY if state.has_begun else Phase.SECRET
