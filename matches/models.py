from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.links import LENGTH, new_token
from games.models import Notepad
from games.players.models import Player
from games.variants import Variant


class Match(models.Model):
    """An online link. It never holds a secret."""

    token = models.CharField(primary_key=True, max_length=LENGTH, default=new_token)
    variant = models.CharField(max_length=8, choices=Variant)
    limit = models.PositiveSmallIntegerField()
    round = models.PositiveIntegerField(default=1)
    recorded_round = models.PositiveIntegerField(default=0)  # The last with results written.
    version = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(db_index=True)
    ended = models.BooleanField(default=False)  # Its expiry has been dealt with.
    closed = models.BooleanField(default=False)  # It was ended early, through nobody's fault.

    class Meta:
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return self.token

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.token])

    def restart_clock(self) -> None:
        self.expires_at = timezone.now() + timedelta(hours=settings.MATCH_HOURS)


class Seat(Notepad):
    """One side of a match. It belongs to a browser, because that is where its secret is."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    side = models.PositiveSmallIntegerField()
    browser = models.CharField(max_length=64, db_index=True)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    language = models.CharField(max_length=8)
    wins = models.PositiveIntegerField(default=0)
    handovers = models.PositiveIntegerField(default=0)

    name = ""  # The account's, where `store.load_seats` found one.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "side"], name="one_seat_per_side")]

    def __str__(self) -> str:
        return f"seat {self.side} of {self.match_id}"

    @property
    def handover_key(self) -> str:
        """Lets another browser take this seat, once."""
        value = f"{self.match_id}|{self.side}|{self.browser}|{self.handovers}"
        return salted_hmac("matches.handover", value, algorithm="sha256").hexdigest()[:32]


class LoggedMove(models.Model):
    """What both players may see: commitments, guesses, replies and, at the end, reveals."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="log", db_index=False)
    round = models.PositiveIntegerField()
    side = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=8)
    turn = models.PositiveSmallIntegerField()
    fields = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["match", "round", "side", "kind", "turn"], name="each_move_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} by seat {self.side}"
