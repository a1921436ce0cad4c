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
    """An online link, at which two seats play rounds. A match never holds a secret."""

    token = models.CharField(_("Link"), primary_key=True, max_length=LENGTH, default=new_token)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")  # The current round's game.
    round = models.PositiveIntegerField(_("Round"), default=1)
    version = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(_("made"), default=timezone.now)
    expires_at = models.DateTimeField(_("ends"), db_index=True)
    # The referee has ended the link. This can lag behind `expires_at`.
    ended = models.BooleanField(default=False)
    closed = models.BooleanField(_("closed"), default=False)  # The link was ended early.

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
        """The deadline for the reveal that confirms a win or a draw after the link has ended."""
        return self.expires_at + timedelta(days=settings.REVEAL_DAYS)


class Seat(models.Model):
    """One side of a match. A seat belongs to a browser, because the browser holds its secret."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    side = models.PositiveSmallIntegerField()
    # Empty once the seat's player has been deleted.
    browser = models.CharField(max_length=64, db_index=True)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    language = models.CharField(max_length=8)
    wins = models.PositiveIntegerField(default=0)
    wants_rematch = models.BooleanField(default=False)
    handovers = models.PositiveIntegerField(default=0)
    # The `expires_at` that this seat was last warned of, so that no warning is sent twice.
    warned_of = models.DateTimeField(null=True)

    # These are not columns. `store.load_seats` fills them in as it reads the seat.
    name = ""
    is_subscribed = False

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "side"], name="one_seat_per_side")]

    def __str__(self) -> str:
        return f"seat {self.side} of {self.match_id}"

    @property
    def handover_key(self) -> str:
        """The key in the private link that lets another browser take this seat. It works once."""
        value = f"{self.match_id}|{self.side}|{self.browser}|{self.handovers}"
        return salted_hmac("matches.handover", value, algorithm="sha256").hexdigest()[:32]


class Round(models.Model):
    """Ties a game to the link at which it was played. A round outlives its match."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="round")
    token = models.CharField(max_length=LENGTH)
    number = models.PositiveIntegerField()
    # The seats' names when the round ended. They are kept so that an opponent does not learn a name
    # that a player takes later.
    first_name = models.CharField(max_length=30, null=True)  # noqa: DJ001
    second_name = models.CharField(max_length=30, null=True)  # noqa: DJ001

    class Meta:
        constraints = [models.UniqueConstraint(fields=["token", "number"], name="each_round_once")]

    def __str__(self) -> str:
        return f"round {self.number} of {self.token}"

    def get_absolute_url(self) -> str:
        return reverse("match-review", args=[self.token, self.number])

    def name_on(self, board: Board) -> str:
        """The name that the board's player had when this round ended.

        It is empty if the player now shows no name. If the round has stored no names, as in version
        1.1, the player's current name is used.
        """
        now = board.player.name if board.player else ""
        then = self.second_name if board.side else self.first_name
        return now and (now if then is None else then)


class Subscription(models.Model):
    """A browser's Web Push address, and the keys that encrypt notifications for that browser."""

    browser = models.CharField(primary_key=True, max_length=64)
    endpoint = models.CharField(max_length=2000)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    # The site's host name, as this browser knows it. The push service may be given it as a contact.
    site = models.CharField(max_length=253)
    # Nothing is sent before this time. It is moved on when the push service asks us to slow down.
    not_before = models.DateTimeField(default=timezone.now)
    # The player whose new challenge rounds and group work this browser is told of. It is null if
    # the browser has subscribed only for its own seats.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="subscriptions")
    # The language of notifications about rounds and work.
    language = models.CharField(max_length=10, blank=True)

    def __str__(self) -> str:
        return f"subscription at {self.site}"


class Outgoing(models.Model):
    """A notification that is waiting to be pushed. Its text is written only when it is sent."""

    due_at = models.DateTimeField(db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        abstract = True


class Notice(Outgoing):
    """A seat has news that has been neither pushed nor seen."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True)
    version = models.PositiveIntegerField()
    is_warning = models.BooleanField(default=False)  # A warning that the link is about to end.

    def __str__(self) -> str:
        return f"notice of version {self.version}"

    @property
    def browser(self) -> str:
        return self.seat.browser or ""


class RoundNotice(Outgoing):
    """Tells a browser that a challenge's round, or a group's work, has opened for its player."""

    browser = models.CharField(max_length=64)
    round = models.ForeignKey(ChallengeRound, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"notice of round {self.round_id}"
