"""A game and its boards. Each needs the other, so the two models share a file."""

import uuid
from collections.abc import Mapping, Sequence
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from games.days import today
from games.logic.board import BoardState, Outcome
from games.logic.cpu import Level
from games.logic.duel import Side
from games.logic.ending import Ending, Reason
from games.logic.game import GameState, Seating
from games.logic.moves import Logged, Move
from games.logic.notes import Notes
from games.logic.reducer import apply
from games.logic.riddle import read_clues, write_clues
from games.logic.setup import Setup
from games.models.fields import SetupField, as_setup
from games.models.move import StoredMove, moves_of
from games.players.models import Player
from solver.engine.riddles import Riddle
from solver.engine.rules import Code, Row

LEVELS = {Level.EASY.value: _("Easy"), Level.NORMAL.value: _("Normal"), Level.HARD.value: _("Hard")}


class Game(models.Model):
    """One game of any mode. Its moves are stored, and its state is derived from them."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    mode = models.CharField(max_length=24)
    setup = SetupField()
    seating = models.CharField(max_length=10)
    level = models.CharField(max_length=8, blank=True)  # The level of the CPU or of a riddle.
    clues = models.TextField(null=True)  # noqa: DJ001
    # The guess limit is fixed at the start, so that changing MAX_GUESSES alters no existing game.
    limit = models.PositiveSmallIntegerField()
    opener = models.PositiveSmallIntegerField(default=0)
    # These three fields hold the ending. They are written once, along with each board's outcome.
    reason = models.CharField(max_length=10, blank=True)
    ended_by = models.CharField(max_length=2, blank=True)  # The sides in `Ending.by`, such as "01".
    ended_at = models.DateTimeField(null=True)

    _derived: GameState | None = None

    def __str__(self) -> str:
        return f"{self.mode} game {self.id}"

    @classmethod
    def start(
        cls,
        mode: str,
        setup: Setup,
        seating: Seating,
        boards: Sequence[Mapping[str, Any]],
        **more: Any,
    ) -> Self:
        """Creates a game. `boards` gives the field values of each board, such as its player."""
        limit = min(setup.limit or settings.MAX_GUESSES, settings.MAX_GUESSES)
        game = cls.objects.create(mode=mode, setup=setup, seating=seating, limit=limit, **more)
        game.played = ()
        game.boards = tuple(
            game.board_set.create(side=side, mode=mode, setup=setup, **fields)
            for side, fields in zip(seating.sides, boards, strict=True)
        )
        return game

    # Every move reads its game, boards and moves. The ORM takes twice as long to build these
    # queries as it takes to run them, so they are raw. A list of games uses `prefetch_record`.

    @classmethod
    def read(cls, id_: uuid.UUID) -> Self:
        return cls.objects.raw("SELECT * FROM games_game WHERE id = %s", [id_.hex])[0]

    @cached_property
    def boards(self) -> Sequence["Board"]:
        query = "SELECT * FROM games_board WHERE game_id = %s ORDER BY side"
        boards = tuple(Board.objects.raw(query, [self.id.hex]))
        for board in boards:
            board.game = self
        return boards

    @cached_property
    def played(self) -> tuple[Logged, ...]:
        if (prefetched := vars(self).get("stored_moves")) is not None:
            return tuple(move.read() for move in prefetched)
        return moves_of(self.id)

    def boards_of(self, player: Player) -> list["Board"]:
        """The boards that a player may look at: their own, or both in a duel on one device."""
        own = [board for board in self.boards if board.player_id == player.pk]
        return list(self.boards) if own and self.seating == Seating.ONE_DEVICE else own

    @property
    def given(self) -> tuple[Row, ...]:
        """A riddle's clues."""
        return read_clues(self.clues) if self.clues else ()

    @property
    def ending(self) -> Ending | None:
        if not self.reason:
            return None
        outcomes = tuple(Outcome(board.outcome) if board.outcome else None for board in self.boards)
        return Ending(Reason(self.reason), tuple(Side(int(s)) for s in self.ended_by), outcomes)

    @property
    def state(self) -> GameState:
        secrets = tuple(board.secret for board in self.boards)
        # A mode's hook may have set a secret directly on a board, making the cached state stale.
        if self._derived is None or self._derived.secrets != secrets:
            self._derived = GameState(
                setup=self.setup,
                seating=Seating(self.seating),
                limit=self.limit,
                secrets=secrets,
                notes=tuple(board.notepad for board in self.boards),
                opener=Side(self.opener),
                moves=self.played,
                ending=self.ending,
                clues=self.given,
            )
        return self._derived

    def play(self, move: Move) -> bool:
        """Applies a move and stores what it changed. Returns False for a retry.

        The caller must hold the lock that makes this game's moves take turns.
        """
        return self.store(apply(self.state, move))

    def store(self, state: GameState) -> bool:
        if state is self.state:
            return False
        new = state.moves[len(self.played) :]
        StoredMove.objects.bulk_create(
            StoredMove(game=self, **StoredMove.columns_of(m)) for m in new
        )
        for board in self.boards:
            board.catch_up_with(state)
        if state.ending and not self.reason:
            self.reason, self.ended_at = state.ending.reason, timezone.now()
            self.ended_by = "".join(f"{side:d}" for side in state.ending.by)
            self.save()
        self.played, self._derived = state.moves, state
        return True


class Boards(models.QuerySet["Board"]):
    def open(self) -> Self:
        return self.filter(outcome="")

    def results(self) -> Self:
        """The finished boards that statistics count."""
        return self.filter(counts=True).exclude(outcome="")

    def without_riddles(self) -> Self:
        """Leaves out riddles, to which skill and mean guesses do not apply."""
        return self.filter(game__clues=None)

    def disown(self) -> None:
        """Removes the player and their notes from these boards.

        The boards themselves stay, for the site's figures or for another player's game.
        """
        self.update(player=None, notes={}, notes_stamp=None, hinted_marks=None)


class Board(models.Model):
    """One side of a game: its player, the secret to find, the notes and the result."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    game = models.ForeignKey(Game, models.CASCADE, db_index=False)
    side = models.PositiveSmallIntegerField(default=0)
    # Null for the second board of a duel on one device, which is reached through the first board.
    # Also null after `Boards.disown`.
    player = models.ForeignKey(
        Player, models.CASCADE, null=True, related_name="boards", db_index=False
    )
    # Whether statistics count this board. It is false, for example, when a friend played on the
    # owner's device, or when another attempt at the same secret counts instead.
    counts = models.BooleanField(default=True)
    secret = models.CharField(max_length=6)  # Empty until chosen, and always empty online.
    notes = models.JSONField(default=dict)
    # Columns added to the released table are nullable, so that adding them does not rewrite it.
    notes_stamp = models.CharField(max_length=28, null=True)  # noqa: DJ001
    hints = models.PositiveSmallIntegerField(default=0)
    hinted_turn = models.PositiveSmallIntegerField(default=0)
    hinted_marks = models.JSONField(null=True)
    day = models.DateField(default=today)
    started_at = models.DateTimeField(default=timezone.now)
    touched_at = models.DateTimeField(auto_now=True)
    # Names a secret that many players share. Only modes written for version 1.0 use it.
    source = models.CharField(max_length=32, blank=True)

    # These fields copy what the game and its moves say, so that a query can be answered from one of
    # this table's indexes alone.
    mode = models.CharField(max_length=24)
    setup = SetupField()
    guesses = models.PositiveSmallIntegerField(default=0)
    # Not the same as winning: a duel can be won without solving, and lost despite solving.
    solved = models.BooleanField(default=False)
    outcome = models.CharField(max_length=10, blank=True)
    # These fields are filled in when the board is first analysed. See `games.review.skill`.
    skill = models.SmallIntegerField(null=True)
    # The highest price among the board's guesses, unless that price is only an estimate.
    dearest_price = models.FloatField(null=True)
    dearest_turn = models.PositiveSmallIntegerField(null=True)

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
        """The board's game, whose `boards` hold this very object and not a copy of it."""
        game = self.game
        if "boards" not in vars(game):
            boards = [self] if game.seating == Seating.ALONE else game.boards
            game.boards = tuple(self if board == self else board for board in boards)
        return game

    @property
    def state(self) -> BoardState:
        return self.load_game().state.boards[self.side]

    @property
    def has_work(self) -> bool:
        """Whether its player has done anything that is worth keeping."""
        return bool(self.guesses or self.hints or self.notes)

    @property
    def notepad(self) -> Notes:
        stamp = self.notes_stamp or ""
        return Notes(self.notes, self.hints, self.hinted_turn, stamp, self.hinted_marks)

    def catch_up_with(self, state: GameState) -> None:
        """Saves this board's part of `state`. A move's changes to a board are written only here."""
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


def prefetch_record(path: str = "") -> list["models.Prefetch[Any]"]:
    """Prefetches that read the boards and moves of many games at once.

    `path` is the lookup from the queried model to its game, such as "game__".
    """
    return [
        models.Prefetch(f"{path}board_set", Board.objects.order_by("side"), to_attr="boards"),
        models.Prefetch(f"{path}moves", to_attr="stored_moves"),
    ]
