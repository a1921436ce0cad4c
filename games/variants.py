"""The games on offer. Each is a `Rules` and a way of drawing its symbols."""

from functools import cached_property
from random import SystemRandom

from django.db import models
from django.utils.translation import gettext_lazy as _

from solver.engine.rules import CLASSIC, Code, Rules


class Variant(models.TextChoices):
    THREE = "3", _("3 digits")
    FOUR = "4", _("4 digits")
    FIVE = "5", _("5 digits")
    COLOURS = "colours", _("Colours")

    @property
    def is_colours(self) -> bool:
        return self is Variant.COLOURS

    @cached_property
    def rules(self) -> Rules:
        return CLASSIC if self.is_colours else Rules(10, int(self.value), repeats=False)

    def draw_secret(self) -> Code:
        return self.rules.draw(SystemRandom())

    @classmethod
    def named(cls, value: str | None) -> "Variant | None":
        return cls(value) if value in cls.values else None
