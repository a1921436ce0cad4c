from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.groups.models import Group, Member, Members
from games.links import LENGTH, new_token
from games.logic.riddle import read_clues
from games.models import Board, Boards
from games.models.fields import SetupField
from games.players.models import Player
from games.registry import all_modes
from solver.engine.riddles import Riddle

# The stored names of the two modes: playing at the challenge's link, and playing as a friend on the
# setter's device.
AT_THE_LINK, FRIEND_HERE = "challenge", "guest"
TO_ROUND = "challenge_attempt__round"
# Values of `Challenge.kind`: the setter chooses each secret, or it is drawn at random. Any other
# value is the level of a riddle.
OWN, RANDOM = "own", "random"
TITLE_LENGTH = 60


class Challenge(models.Model):
    """A link at which anyone may try a secret. The token is random and reveals nothing."""

    token = models.CharField(_("Link"), primary_key=True, max_length=LENGTH, default=new_token)
    # When the setter is deleted, the challenge's title, secrets and clues are erased. Only players
    # who have already begun can then go on.
    setter = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="challenges", verbose_name=_("setter")
    )
    title = models.CharField(_("title"), max_length=TITLE_LENGTH, blank=True)
    setup = SetupField()  # The setup of the latest round, copied here for lists.
    # A random value from the page that set the challenge, so that a double tap makes only one.
    nonce = models.CharField(max_length=LENGTH)
    closed = models.BooleanField(_("closed"), default=False)
    created_at = models.DateTimeField(_("made"), default=timezone.now)
    kind = models.CharField(max_length=8, default=OWN)
    allows_hints = models.BooleanField(default=True)
    starts_together = models.BooleanField(default=False)
    group = models.ForeignKey(Group, models.CASCADE, related_name="challenges")
    # Work is a challenge that is set in a lasting group. It has one round and no `setter`, because
    # the group's owners run it together.
    is_work = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("challenge")
        verbose_name_plural = _("challenges")

    def __str__(self) -> str:
        return self.token

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.token])

    @cached_property
    def round(self) -> "ChallengeRound":
        return self.rounds.latest("number")

    @property
    def boards(self) -> Boards:
        return Board.objects.filter(challenge_attempt__round__challenge=self)

    @property
    def is_riddle(self) -> bool:
        return self.kind not in (OWN, RANDOM)

    @property
    def members(self) -> Members:
        """The members belong to the whole challenge, and so take part in every round."""
        return Member.objects.filter(group=self.group_id)

    @cached_property
    def setters(self) -> set[int]:
        """The ids of the players who run the challenge: its setter, or for work the owners."""
        if self.is_work:
            return set(self.members.filter(is_owner=True).values_list("player", flat=True))
        return {self.setter_id} if self.setter_id else set()

    @property
    def is_abandoned(self) -> bool:
        """Whether the challenge's setter has been deleted."""
        return self.setter_id is None and not self.is_work

    def is_set_by(self, player: Player | None) -> bool:
        return player is not None and player.pk in self.setters


class ChallengeRound(models.Model):
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveIntegerField(default=1)
    setup = SetupField()
    secret = models.CharField(max_length=6)
    clues = models.TextField(blank=True)
    # Whether the setter knows the secret. A setter who does not may play the round.
    setter_knows = models.BooleanField(default=True)
    has_started = models.BooleanField(default=True)
    has_ended = models.BooleanField(default=False)
    # When the round started, or when it will start by itself.
    opens_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True)  # A game that is finished after this is late.
    # The zone in which `opens_at` and `due_at` were entered.
    time_zone = models.CharField(max_length=64, blank=True)

    class Meta:
        db_table = "challenges_round"
        indexes = [
            models.Index(
                fields=["opens_at"], condition=models.Q(has_started=False), name="queued_round"
            )
        ]
        constraints = [
            models.UniqueConstraint(fields=["challenge", "number"], name="one_round_per_number")
        ]

    def __str__(self) -> str:
        return f"round {self.number} of {self.challenge_id}"

    @property
    def riddle(self) -> Riddle | None:
        return Riddle.of(self.setup.rules, read_clues(self.clues)) if self.clues else None

    @property
    def boards(self) -> Boards:
        return Board.objects.filter(challenge_attempt__round=self)

    @property
    def is_past_due(self) -> bool:
        return self.due_at is not None and self.due_at <= timezone.now()

    def may_continue(self, board: Board) -> bool:
        """False once play is over, or if the board's player is a setter who knows the secret."""
        is_own = self.setter_knows and board.player_id in self.challenge.setters
        return not (self.challenge.closed or self.has_ended or is_own)

    def start_board(self, player: Player, mode: str) -> Board:
        setup, counts = self.setup, mode == AT_THE_LINK
        if mode == FRIEND_HERE:
            self.cover_up(player)
        if riddle := self.riddle:
            board = Board.start_riddle(player, mode, setup, riddle, counts=counts)
        else:
            board = Board.start(player, mode, setup, self.secret, counts=counts)
        self.attempts.create(board=board)
        return board

    def cover_up(self, player: Player) -> None:
        """Has every mode drop whatever of this player's would give the secret away.

        Called before someone else tries the secret at the player's device.
        """
        for mode in all_modes():
            mode.cover_up(player, self.setup, self.secret)

    def open_friend_board(self) -> Board | None:
        """The unfinished board of a friend who is guessing on the setter's device, if any.

        While there is one, no page may give the secret away.
        """
        friends = self.boards.open().filter(player=self.challenge.setter_id, mode=FRIEND_HERE)
        return None if self.challenge.is_work else friends.first()

    def shows_rows_to(self, player: Player | None) -> bool:
        has_played = player is not None and self.boards.results().filter(player=player).exists()
        if not self.challenge.is_set_by(player):
            members = self.challenge.members.present().filter(player=player)
            return has_played or (self.has_ended and members.exists())
        return (has_played or self.setter_knows or self.has_ended) and not self.open_friend_board()


class Attempt(models.Model):
    """Ties a board to its round."""

    board = models.OneToOneField(
        Board, models.CASCADE, primary_key=True, related_name="challenge_attempt"
    )
    round = models.ForeignKey(ChallengeRound, models.CASCADE, related_name="attempts")

    def __str__(self) -> str:
        return f"attempt at {self.round}"
