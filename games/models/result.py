from django.db import models
from django.utils.translation import gettext_lazy as _

from games.logic.board import Outcome
from games.players.models import Player
from games.variants import Variant


class Mode(models.TextChoices):
    SOLO = "solo", _("Solo")
    DAILY = "daily", _("Daily")
    ARCHIVE = "archive", _("Archive")
    CPU = "cpu", _("vs CPU")
    TWO_PLAYERS = "two-players", _("2 players")
    ONLINE = "online", _("Online")
    CHALLENGE = "challenge", _("Challenge")
    GUEST = "guest", _("Friend on this device")


class Result(models.Model):
    """One finished board, of any mode. Statistics read these and nothing else."""

    # Empty when the board was played by a friend on the owner's device.
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="results")
    board = models.OneToOneField("games.Board", models.SET_NULL, null=True)
    mode = models.CharField(max_length=12, choices=Mode)
    variant = models.CharField(max_length=8, choices=Variant)
    level = models.CharField(max_length=8, blank=True)
    outcome = models.CharField(max_length=10, choices=[(o.value, o.value) for o in Outcome])
    # A duel can be won without finding the secret, when the other side gives up.
    solved = models.BooleanField()
    guesses = models.PositiveSmallIntegerField()
    hints = models.PositiveSmallIntegerField()
    day = models.DateField()

    class Meta:
        # Each holds every column that one of the dashboard's queries reads, in its order.
        indexes = [
            models.Index(
                fields=["mode", "day", "variant", "solved", "guesses", "hints"],
                name="result_by_puzzle",
            ),
            models.Index(fields=["day", "player"], name="result_by_day"),
        ]

    def __str__(self) -> str:
        return f"{self.mode} {self.outcome} in {self.guesses}"
