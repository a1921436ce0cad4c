"""The presets and the modes, as version 1.0 named them."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.logic.setup import Setup
from games.setups.presets import NAMED, draw_secret, label_of
from solver.engine.rules import Code, Rules


class Variant(models.TextChoices):
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    COLOURS = "colours"

    @property
    def setup(self) -> Setup:
        return NAMED[self.value]

    @property
    def label(self) -> str:
        return label_of(self.setup)

    @property
    def is_colours(self) -> bool:
        return self.setup.is_colours

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    def draw_secret(self) -> Code:
        return draw_secret(self.setup)

    @classmethod
    def named(cls, value: str | None) -> "Variant | None":
        return cls(value) if value in cls.values else None


class Mode(models.TextChoices):
    SOLO = "solo", _("Solo")
    DAILY = "daily", _("Daily")
    ARCHIVE = "archive", _("Archive")
    CPU = "cpu", _("vs CPU")
    TWO_PLAYERS = "two-players", _("2 players")
    ONLINE = "online", _("Online")
    CHALLENGE = "challenge", _("Challenge")
    GUEST = "guest", _("Friend on this device")
