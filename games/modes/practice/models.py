from django.db import models
from django.utils import timezone

from games.models.fields import SetupField
from games.players.models import Player


class Answer(models.Model):
    """One try at a position. What is set next, and at what level, follows from these."""

    id = models.UUIDField(primary_key=True)  # From its page, so that a double tap answers once.
    player = models.ForeignKey(Player, models.CASCADE, related_name="answers", db_index=False)
    setup = SetupField()
    rows = models.TextField()  # As a riddle's clues are written.
    level = models.PositiveSmallIntegerField()  # 0 unless it was generated and is new.
    guess = models.CharField(max_length=6)
    is_right = models.BooleanField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["player", "at"], name="answer_by_player")]

    def __str__(self) -> str:
        return f"{self.guess} after {self.rows}"
