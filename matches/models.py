from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from games.links import LENGTH, new_token
from games.logic.game import Seating
from games.logic.setup import Setup
from games.models import Board, Game
from games.modes.challenges.models import ChallengeRound
from games.players.models import Player

MODE = "online"


class Match(models.Model):
    """An online link. It never holds a secret."""

    token = models.CharField(_("Link"), primary_key=True, max_length=LENGTH, default=new_token)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")  # That of the current round.
    round = models.PositiveIntegerField(_("Round"), default=1)
    version = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(_("made"), default=timezone.now)
    expires_at = models.DateTimeField(_("ends"), db_index=True)
    ended = models.BooleanField(default=False)  # Its expiry has been dealt with.
    closed = models.BooleanField(_("closed"), default=False)  # It was ended early.

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")

    def __str__(self) -> str:
        return self.token

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.token])

    def start_round(self, setup: Setup, players: list[int | None]) -> None:
        boards = [{"player_id": player} for player in players]
        self.game = Game.start(MODE, setup, Seating.ONLINE, boards, opener=(self.round - 1) % 2)
        Round.objects.create(game=self.game, token=self.token, number=self.round)

    def restart_clock(self) -> None:
        self.expires_at = timezone.now() + timedelta(hours=settings.MATCH_HOURS)

    @property
    def confirm_by(self) -> datetime:
        """A win or a draw can be confirmed for a while after the link has ended."""
        return self.expires_at + timedelta(days=settings.REVEAL_DAYS)


class Seat(models.Model):
    """One side of a match. It belongs to a browser, because that is where its secret is."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    side = models.PositiveSmallIntegerField()
    browser = models.CharField(max_length=64, db_index=True)  # Empty once its player is deleted.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    language = models.CharField(max_length=8)
    wins = models.PositiveIntegerField(default=0)
    wants_rematch = models.BooleanField(default=False)
    handovers = models.PositiveIntegerField(default=0)
    warned_of = models.DateTimeField(null=True)  # The link's end, once it has been warned of it.

    # `store` reads these with it.
    name = ""
    is_subscribed = False

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "side"], name="one_seat_per_side")]

    def __str__(self) -> str:
        return f"seat {self.side} of {self.match_id}"

    @property
    def handover_key(self) -> str:
        """Lets another browser take this seat, once."""
        value = f"{self.match_id}|{self.side}|{self.browser}|{self.handovers}"
        return salted_hmac("matches.handover", value, algorithm="sha256").hexdigest()[:32]


class Round(models.Model):
    """Ties a game to the link that it was played at. It outlives the match."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="round")
    token = models.CharField(max_length=LENGTH)
    number = models.PositiveIntegerField()
    # The seats' names as it ended, so that an opponent learns none that they take later.
    first_name = models.CharField(max_length=30, null=True)  # noqa: DJ001
    second_name = models.CharField(max_length=30, null=True)  # noqa: DJ001

    class Meta:
        constraints = [models.UniqueConstraint(fields=["token", "number"], name="each_round_once")]

    def __str__(self) -> str:
        return f"round {self.number} of {self.token}"

    def get_absolute_url(self) -> str:
        return reverse("match-review", args=[self.token, self.number])

    def name_on(self, board: Board) -> str:
        """Empty if its player now shows no name. A round of version 1.1 kept none of its own."""
        now = board.player.name if board.player else ""
        then = self.second_name if board.side else self.first_name
        return now and (now if then is None else then)


class Subscription(models.Model):
    """Where a browser's push service takes its notifications, and the keys that seal them."""

    browser = models.CharField(primary_key=True, max_length=64)
    endpoint = models.CharField(max_length=2000)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    site = models.CharField(max_length=253)  # Our own name, by which the service can reach us.
    not_before = models.DateTimeField(default=timezone.now)  # Later, if it asked us to slow down.
    # Whose new rounds and work it is told of. Empty if it has only asked about its own seats.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="subscriptions")
    language = models.CharField(max_length=10, blank=True)  # For those.

    def __str__(self) -> str:
        return f"subscription at {self.site}"


class Outgoing(models.Model):
    """A notification that waits to be pushed. It is worded as it is sent."""

    due_at = models.DateTimeField(db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        abstract = True


class Notice(Outgoing):
    """A seat has news that has been neither pushed nor seen."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True)
    version = models.PositiveIntegerField()
    is_warning = models.BooleanField(default=False)  # That the link is about to end.

    def __str__(self) -> str:
        return f"notice of version {self.version}"

    @property
    def browser(self) -> str:
        return self.seat.browser or ""


class RoundNotice(Outgoing):
    """A challenge's round, or a group's work, has opened for whoever is at this browser."""

    browser = models.CharField(max_length=64)
    round = models.ForeignKey(ChallengeRound, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"notice of round {self.round_id}"
