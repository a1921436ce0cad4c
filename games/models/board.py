import uuid
from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.days import today
from games.logic.board import BoardState, Outcome
from games.models.notepad import Notepad
from games.models.result import Mode, Result
from games.players.models import Player
from games.variants import Variant
from solver.engine.rules import Code, row_for


class Board(Notepad):
    """A board whose secret the server knows. Its guesses are stored and the rest is derived."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="boards", db_index=False)
    mode = models.CharField(max_length=12, choices=Mode)
    variant = models.CharField(max_length=8, choices=Variant)
    secret = models.CharField(max_length=6)
    # Names a secret that many share, such as a challenge. A player gets one board for each.
    source = models.CharField(max_length=32, blank=True)
    gave_up = models.BooleanField(default=False)
    # The limit as it was at the start, so that changing the setting changes no game.
    limit = models.PositiveSmallIntegerField()
    day = models.DateField(default=today)
    started_at = models.DateTimeField(default=timezone.now)
    touched_at = models.DateTimeField(auto_now=True)

    class Meta:
        indexes = [
            models.Index(fields=["player", "mode", "touched_at"], name="board_by_player"),
            models.Index(fields=["source", "player"], name="board_by_source"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "source"], condition=~models.Q(source=""), name="one_attempt"
            )
        ]

    def __str__(self) -> str:
        return f"{self.mode} board {self.id}"

    @classmethod
    def start(
        cls, player: Player, mode: Mode, variant: Variant, secret: Code, **more: object
    ) -> "Board":
        limit = settings.MAX_GUESSES
        return cls.objects.create(
            player=player, mode=mode, variant=variant, secret=secret, limit=limit, **more
        )

    @cached_property
    def state(self) -> BoardState:
        rows = tuple(row_for(self.secret, guess.code) for guess in self.guesses.all())
        return BoardState(Variant(self.variant).rules, self.limit, rows, self.gave_up)

    def add_guess(self, code: Code) -> None:
        """Store a guess that the game logic has accepted."""
        state = self.state
        self.guesses.create(turn=state.turn, code=code)
        self.state = state.with_row(row_for(self.secret, code))
        self.save(update_fields=["touched_at"])

    def give_up(self) -> None:
        self.gave_up = True
        self.save()
        self.__dict__.pop("state", None)

    def record(self, outcome: Outcome, *, owners: bool = True, level: str = "") -> None:
        """Write the board's one result; to nobody's statistics unless it is the `owners`."""
        Result.objects.create(
            player_id=self.player_id if owners else None,
            board=self,
            mode=self.mode,
            variant=self.variant,
            level=level,
            outcome=outcome,
            solved=self.state.solved,
            guesses=len(self.state.rows),
            hints=self.hints,
            day=self.day,
        )


class Guess(models.Model):
    board = models.ForeignKey(Board, models.CASCADE, related_name="guesses", db_index=False)
    turn = models.PositiveSmallIntegerField()
    code = models.CharField(max_length=6)

    class Meta:
        ordering = ["turn"]
        constraints = [models.UniqueConstraint(fields=["board", "turn"], name="one_guess_per_turn")]

    def __str__(self) -> str:
        return f"guess {self.turn}"
