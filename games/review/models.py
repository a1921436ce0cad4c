from django.db import models
from django.urls import reverse

from games.links import LENGTH, new_token
from games.models import Board


class ReviewLink(models.Model):
    """A link that lets anyone who has it read one board's review. Withdrawing deletes the row."""

    token = models.CharField(primary_key=True, max_length=LENGTH, default=new_token)
    board = models.OneToOneField(Board, models.CASCADE, related_name="review_link")

    def __str__(self) -> str:
        return self.token

    def get_absolute_url(self) -> str:
        return reverse("shared-review", args=[self.token])
