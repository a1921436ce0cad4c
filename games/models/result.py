"""The modes of version 1.0, for pages written against it. A mode is now a `GameMode`."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Mode(models.TextChoices):
    SOLO = "solo", _("Solo")
    DAILY = "daily", _("Daily")
    ARCHIVE = "archive", _("Archive")
    CPU = "cpu", _("vs CPU")
    TWO_PLAYERS = "two-players", _("2 players")
    ONLINE = "online", _("Online")
    CHALLENGE = "challenge", _("Challenge")
    GUEST = "guest", _("Friend on this device")
