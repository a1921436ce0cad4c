from django.db import models
from django.utils.translation import gettext_lazy as _

from games.logic.cpu import Level
from games.logic.duel import DuelState, Side
from games.models.board import Board
from games.models.result import Mode

LEVELS = {Level.EASY.value: _("Easy"), Level.NORMAL.value: _("Normal"), Level.HARD.value: _("Hard")}


class Duel(models.Model):
    """Two boards on one device. A board has no secret until the other side chooses it."""

    first = models.OneToOneField(Board, models.CASCADE, related_name="duel_as_first")
    second = models.OneToOneField(Board, models.CASCADE, related_name="duel_as_second")
    level = models.CharField(max_length=8, choices=LEVELS, blank=True)
    holder = models.PositiveSmallIntegerField(default=0)  # The side that has the device.

    def __str__(self) -> str:
        return f"duel {self.pk}"

    @property
    def boards(self) -> tuple[Board, Board]:
        return self.first, self.second

    @property
    def state(self) -> DuelState:
        return DuelState((self.first.state, self.second.state))

    @property
    def has_secrets(self) -> bool:
        return bool(self.first.secret and self.second.secret)

    def hand_to(self, side: Side) -> None:
        self.holder = side
        self.save()

    def record_if_over(self) -> None:
        """The owner is the first side. A friend's board is nobody's, and the CPU's is not kept."""
        if outcome := self.state.outcome(Side.FIRST):
            self.first.record(outcome, level=self.level)
        if (outcome := self.state.outcome(Side.SECOND)) and self.first.mode == Mode.TWO_PLAYERS:
            self.second.record(outcome, owners=False)
