from django.db import models
from django.utils import timezone

from games.models.fields import SetupField
from games.players.models import Player


class Answer(models.Model):
    """One try at a position. A player's answers decide their next position and its level."""

    # The id comes from the page, so that a double tap stores only one answer.
    id = models.UUIDField(primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="answers", db_index=False)
    setup = SetupField()
    rows = models.TextField()  # In the format of `write_clues`.
    level = models.PositiveSmallIntegerField()  # 0 unless the position was newly generated.
    guess = models.CharField(max_length=6)
    is_right = models.BooleanField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["player", "at"], name="answer_by_player")]

    def __str__(self) -> str:
        return f"{self.guess} after {self.rows}"
