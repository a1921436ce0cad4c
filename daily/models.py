from datetime import date

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.days import today
from games.variants import Variant

VARIANTS = (Variant.THREE, Variant.FOUR, Variant.FIVE)


class Puzzle(models.Model):
    """One secret for everyone. It is random, so the date says nothing of it."""

    date = models.DateField(_("date in Japan"))
    variant = models.CharField(
        _("length"), max_length=1, choices=[(v.value, v.label) for v in VARIANTS]
    )
    secret = models.CharField(max_length=5)

    class Meta:
        verbose_name = _("puzzle")
        verbose_name_plural = _("puzzles")
        ordering = ["-date", "variant"]
        constraints = [models.UniqueConstraint(fields=["date", "variant"], name="one_puzzle_a_day")]

    def __str__(self) -> str:
        return f"{self.date}, {Variant(self.variant).label}"

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.date, self.variant])

    @property
    def source(self) -> str:
        return source_of(self.date, self.variant)

    @property
    def is_future(self) -> bool:
        return self.date > today()

    @property
    def number(self) -> int:
        """Days since the site's first puzzle, which is number 1."""
        first: date = Puzzle.objects.aggregate(first=models.Min("date"))["first"]
        return (self.date - first).days + 1


def source_of(day: date, variant: str) -> str:
    return f"daily:{day}:{variant}"
