from typing import ClassVar

from django.conf import settings
from django.contrib.auth.models import AbstractUser, UserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _


class Accounts(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        """Phones capitalise a first letter unasked, so case does not matter."""
        return self.alias(name=Lower("username")).get(name=Lower(models.Value(username)))


class User(AbstractUser):
    """An optional account: a name and a password."""

    username = models.CharField(
        _("name"),
        max_length=30,
        unique=True,
        validators=[UnicodeUsernameValidator()],
        help_text=_("Other players see it. Letters, digits and @ . + - _ only."),
        error_messages={"unique": _("That name is taken.")},
    )

    objects: ClassVar[Accounts] = Accounts()

    class Meta:
        verbose_name = _("account")
        verbose_name_plural = _("accounts")
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_user_per_name",
                violation_error_message=_("That name is taken."),
            )
        ]


class Player(models.Model):
    """Whoever owns games and results: a guest's browser, or an account."""

    browser = models.CharField(max_length=64, unique=True, null=True)  # noqa: DJ001
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(browser__isnull=True) ^ models.Q(user__isnull=True),
                name="player_is_guest_or_account",
            )
        ]

    def __str__(self) -> str:
        return self.name or f"Guest {self.pk}"

    @property
    def name(self) -> str:
        """Guests have none, and a disabled account's is not shown."""
        return self.user.username if self.user and self.user.is_active else ""
