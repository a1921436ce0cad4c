import datetime
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.days import today
from games.logic.setup import Setup
from games.models import Board
from games.setups.presets import digits, label_of

SETUPS = {str(length): digits(length) for length in (3, 4, 5)}  # Keyed by `Puzzle.variant`.
USUAL_LENGTH = "4"


def lengths() -> dict[str, str]:
    return {length: label_of(setup) for length, setup in SETUPS.items()}


class Puzzle(models.Model):
    """A day's secret of one length, the same for everyone.

    The secret is drawn at random, so it cannot be worked out from the date.
    """

    date = models.DateField(_("date in Japan"))
    variant = models.CharField(_("length"), max_length=1, choices=lengths)
    secret = models.CharField(max_length=5)

    class Meta:
        verbose_name = _("puzzle")
        verbose_name_plural = _("puzzles")
        ordering = ["-date", "variant"]
        constraints = [models.UniqueConstraint(fields=["date", "variant"], name="one_puzzle_a_day")]

    def __str__(self) -> str:
        return f"{self.date}, {label_of(self.setup)}"

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.date, self.variant])

    @property
    def setup(self) -> Setup:
        return SETUPS[self.variant]

    @property
    def is_future(self) -> bool:
        return self.date > today()

    @property
    def number(self) -> int:
        """Days since the site's first puzzle, which is number 1."""
        return (self.date - self.first_day).days + 1

    @cached_property
    def first_day(self) -> datetime.date:
        return Puzzle.objects.earliest("date").date


class Attempt(models.Model):
    """Ties a board to its puzzle."""

    board = models.OneToOneField(
        Board, models.CASCADE, primary_key=True, related_name="puzzle_attempt"
    )
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="attempts")

    def __str__(self) -> str:
        return f"attempt at puzzle {self.puzzle_id}"
