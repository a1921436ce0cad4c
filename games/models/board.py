import uuid
from typing import Any, Self

from django.db import models
from django.utils import timezone

from games.days import today
from games.logic.board import BoardState
from games.logic.duel import Side
from games.logic.game import GameState, Seating
from games.logic.notes import Notes
from games.logic.riddle import write_clues
from games.logic.setup import Setup
from games.models.fields import SetupField, as_setup
from games.models.game import Game
from games.players.models import Player
from solver.engine.riddles import Riddle
from solver.engine.rules import Code


class Boards(models.QuerySet["Board"]):
    def open(self) -> Self:
        return self.filter(outcome="")

    def results(self) -> Self:
        """The finished boards that statistics count."""
        return self.filter(counts=True).exclude(outcome="")

    def without_riddles(self) -> Self:
        """Those that were solved by guessing, which skill and mean guesses are about."""
        return self.filter(game__clues=None)

    def disown(self) -> None:
        """Leave only what the figures or another player's game still need."""
        self.update(player=None, notes={}, notes_stamp=None, hinted_marks=None)


class Board(models.Model):
    """One side of a game: whose it is, the secret that it is after, its notes and its result."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    game = models.ForeignKey(Game, models.CASCADE, db_index=False)
    side = models.PositiveSmallIntegerField(default=0)
    # Empty for the second board on one device, which is reached through the first.
    player = models.ForeignKey(
        Player, models.CASCADE, null=True, related_name="boards", db_index=False
    )
    # Not when a friend played it on the owner's device, or another attempt at its secret counts.
    counts = models.BooleanField(default=True)
    secret = models.CharField(max_length=6)  # Empty until it is chosen, and always online.
    notes = models.JSONField(default=dict)
    # Columns that came later are nullable, so that adding them rewrites no table.
    notes_stamp = models.CharField(max_length=28, null=True)  # noqa: DJ001
    hints = models.PositiveSmallIntegerField(default=0)
    hinted_turn = models.PositiveSmallIntegerField(default=0)
    hinted_marks = models.JSONField(null=True)
    day = models.DateField(default=today)
    started_at = models.DateTimeField(default=timezone.now)
    touched_at = models.DateTimeField(auto_now=True)
    # For modes written for version 1.0, which tell shared secrets apart by name.
    source = models.CharField(max_length=32, blank=True)

    # These repeat the game and its moves, so that an index of this table answers by itself.
    mode = models.CharField(max_length=24)
    setup = SetupField()
    guesses = models.PositiveSmallIntegerField(default=0)
    solved = models.BooleanField(default=False)  # A duel can be won without, and lost with.
    outcome = models.CharField(max_length=10, blank=True)
    # From its review, once anyone has asked. See `games.review.skill`.
    skill = models.SmallIntegerField(null=True)

    objects = Boards.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["player", "mode", "touched_at"], name="board_by_player"),
            models.Index(
                fields=["player", "mode", "touched_at"],
                condition=models.Q(outcome=""),
                name="open_board",
            ),
            # Each of these holds every column that one of the dashboard's queries reads.
            models.Index(
                fields=["mode", "day", "setup", "counts", "outcome", "guesses", "hints", "side"],
                name="board_by_puzzle",
            ),
            models.Index(fields=["day", "player"], name="board_by_day"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["game", "side"], name="one_board_per_side"),
            models.UniqueConstraint(
                fields=["player", "source"], condition=~models.Q(source=""), name="one_attempt"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.mode} board {self.id}"

    @classmethod
    def start(
        cls, player: Player, mode: str, variant: Setup | str, secret: Code, **more: Any
    ) -> "Board":
        """A new game of one board. `variant` is a setup, or the name of a preset."""
        fields = {"player": player, "secret": secret, **more}
        return Game.start(mode, as_setup(variant), Seating.ALONE, [fields]).boards[0]

    @classmethod
    def start_riddle(
        cls, player: Player, mode: str, setup: Setup, riddle: Riddle, **more: Any
    ) -> "Board":
        fields = {"player": player, "secret": riddle.answer, **more}
        given = {"clues": write_clues(riddle.rows), "level": riddle.level}
        return Game.start(mode, setup, Seating.ALONE, [fields], **given).boards[0]

    def load_game(self) -> Game:
        """Its game, with this very object among the boards."""
        game = self.game
        if "boards" not in vars(game):
            boards = [self] if game.seating == Seating.ALONE else game.boards
            game.boards = tuple(self if board == self else board for board in boards)
        return game

    @property
    def state(self) -> BoardState:
        return self.load_game().state.boards[self.side]

    @property
    def notepad(self) -> Notes:
        stamp = self.notes_stamp or ""
        return Notes(self.notes, self.hints, self.hinted_turn, stamp, self.hinted_marks)

    def catch_up_with(self, state: GameState) -> None:
        """The one place where a secret, a note or a result is written."""
        side = Side(self.side)
        notes, board = state.notes[side], state.boards[side]
        now = {
            "secret": state.secrets[side],
            "notes": notes.marks,
            "notes_stamp": notes.stamp or None,
            "hints": notes.hints,
            "hinted_turn": notes.hinted_turn,
            "hinted_marks": notes.hinted_marks,
            "guesses": len(board.rows),
            "solved": board.solved,
            "outcome": state.result(side) or "",
        }
        if changed := {name: value for name, value in now.items() if getattr(self, name) != value}:
            vars(self).update(changed)
            self.save(update_fields=[*changed, "touched_at"])
