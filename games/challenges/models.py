from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.links import LENGTH, new_token
from games.models import Board, Result
from games.players.models import Player
from games.variants import Variant


class Challenge(models.Model):
    """A secret that anyone with the link may try. The token is random and says nothing of it."""

    token = models.CharField(primary_key=True, max_length=LENGTH, default=new_token)
    setter = models.ForeignKey(Player, models.CASCADE, related_name="challenges")
    variant = models.CharField(max_length=8, choices=Variant)
    secret = models.CharField(max_length=6)
    # From the page that set it, so that a double tap makes one challenge.
    nonce = models.CharField(max_length=LENGTH)
    closed = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.token

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.token])

    @property
    def source(self) -> str:
        return f"challenge:{self.token}"

    @property
    def guest_source(self) -> str:
        """The source of a friend's game on the setter's own device."""
        return f"guest:{self.token}"

    @property
    def results(self) -> models.QuerySet[Result]:
        return Result.objects.filter(board__source=self.source)

    def is_hidden_from_setter(self) -> bool:
        """While a friend is guessing on the setter's device, no page may give the secret away."""
        return Board.objects.filter(source=self.guest_source, result=None).exists()

    def shows_rows_to(self, player: Player | None) -> bool:
        if player and player.pk == self.setter_id:
            return not self.is_hidden_from_setter()
        return player is not None and self.results.filter(player=player).exists()
