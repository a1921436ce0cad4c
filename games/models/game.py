import uuid
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from games.logic.board import Outcome
from games.logic.cpu import Level
from games.logic.duel import Side
from games.logic.ending import Ending, Reason
from games.logic.game import GameState, Seating
from games.logic.moves import Logged
from games.logic.moves import Move as AnyMove
from games.logic.reducer import apply
from games.logic.riddle import read_clues
from games.logic.setup import Setup
from games.models.fields import SetupField
from games.models.move import Move
from games.players.models import Player
from solver.engine.rules import Row

if TYPE_CHECKING:
    from games.models.board import Board

LEVELS = {Level.EASY.value: _("Easy"), Level.NORMAL.value: _("Normal"), Level.HARD.value: _("Hard")}


class Game(models.Model):
    """One game of any mode. Its moves are stored, and its state is derived from them."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    mode = models.CharField(max_length=24)
    setup = SetupField()
    seating = models.CharField(max_length=10)
    level = models.CharField(max_length=8, blank=True)  # The CPU's, or a riddle's.
    clues = models.TextField(null=True)  # noqa: DJ001
    # The limit as it was at the start, so that changing MAX_GUESSES changes no game.
    limit = models.PositiveSmallIntegerField()
    opener = models.PositiveSmallIntegerField(default=0)
    # The ending is written once, with each board's outcome.
    reason = models.CharField(max_length=10, blank=True)
    ended_by = models.CharField(max_length=2, blank=True)  # A digit for each side that it names.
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
        """`boards` has the fields of each side's board, such as its player."""
        limit = min(setup.limit or settings.MAX_GUESSES, settings.MAX_GUESSES)
        game = cls.objects.create(mode=mode, setup=setup, seating=seating, limit=limit, **more)
        game.played = ()
        game.boards = tuple(
            game.board_set.create(side=side, mode=mode, setup=setup, **fields)
            for side, fields in zip(seating.sides, boards, strict=True)
        )
        return game

    @cached_property
    def boards(self) -> tuple["Board", ...]:
        return tuple(sorted(self.board_set.all(), key=lambda board: board.side))

    @cached_property
    def stored_moves(self) -> list[Move]:
        """A list of games reads these for all of them at once, with `prefetch_moves`."""
        return Move.of_game(self.id)

    @cached_property
    def played(self) -> tuple[Logged, ...]:
        return tuple(move.read() for move in self.stored_moves)

    def boards_of(self, player: Player) -> list["Board"]:
        """Those that a player may look into: on one device, both."""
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
        if self._derived is None or self._derived.secrets != secrets:  # A hook may have set one.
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

    def play(self, move: AnyMove) -> bool:
        """Apply a move and store what it changed. False for a retry. The caller holds the lock."""
        return self.store(apply(self.state, move))

    def store(self, state: GameState) -> bool:
        if state is self.state:
            return False
        for move in state.moves[len(self.played) :]:
            Move.objects.create(game=self, **Move.columns_of(move))
        for board in self.boards:
            board.catch_up_with(state)
        if state.ending and not self.reason:
            self.reason, self.ended_at = state.ending.reason, timezone.now()
            self.ended_by = "".join(f"{side:d}" for side in state.ending.by)
            self.save()
        self.played, self._derived = state.moves, state
        return True
