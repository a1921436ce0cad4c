import unicodedata
from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth.models import AbstractUser, UserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

NAME_LENGTH = 20


def fold(name: str) -> str:
    """A key that is equal for names that differ only in case, in any script.

    The database cannot be left to do this, because SQLite folds only ASCII.
    """
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


class Accounts(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        """Finds an account whatever the case of its name, as phones add a capital unasked."""
        try:
            # Try the database's own lower-casing first. It can tell apart two accounts whose names
            # `fold` makes equal (see `User.namesake`).
            return self.alias(name=Lower("username")).get(name=Lower(models.Value(username)))
        except User.DoesNotExist:
            return self.filter(folded_name=fold(username or "")).earliest("namesake")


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
    folded_name = models.TextField(null=True, editable=False)  # noqa: DJ001
    # An earlier release allowed accounts whose names have the same `fold`. The first such account
    # has 0 here, and later ones are numbered from 1.
    namesake = models.PositiveSmallIntegerField(default=0, editable=False)

    objects: ClassVar[Accounts] = Accounts()

    class Meta:
        verbose_name = _("account")
        verbose_name_plural = _("accounts")
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_user_per_name",
                violation_error_message=_("That name is taken."),
            ),
            models.UniqueConstraint(
                fields=["folded_name", "namesake"], name="one_user_per_folded_name"
            ),
        ]

    def save(self, **kwargs: Any) -> None:
        self.folded_name = fold(self.username)
        if "username" in (fields := kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*fields, "folded_name"}
        super().save(**kwargs)

    def clean(self) -> None:
        super().clean()
        folded = fold(self.username or "")
        others = User.objects.filter(folded_name=folded).exclude(pk=self.pk)
        if folded != self.folded_name and others.exists():
            raise ValidationError({"username": _("That name is taken.")})


class Player(models.Model):
    """Who owns games: a guest's browser or an account. A player with neither is being deleted."""

    browser = models.CharField(max_length=64, unique=True, null=True)  # noqa: DJ001
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True)
    nickname = models.CharField(max_length=NAME_LENGTH, null=True)  # noqa: DJ001

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(browser__isnull=True) | models.Q(user__isnull=True),
                name="player_is_not_both",
            )
        ]

    def __str__(self) -> str:
        return self.name or f"Guest {self.pk}"

    @property
    def name(self) -> str:
        """The player's nickname, or else their account's name. Empty for a disabled account."""
        if self.user and not self.user.is_active:
            return ""
        return self.nickname or (self.user.username if self.user else "")


class Nickname(Player):
    """A player in the admin. `__str__` leaves the name out, to keep it out of the admin's log."""

    class Meta:
        proxy = True
        verbose_name = _("nickname")
        verbose_name_plural = _("nicknames")

    def __str__(self) -> str:
        return f"player {self.pk}"


class FailedMail(models.Model):
    """Why a mail was not sent. The recipient is not recorded."""

    at = models.DateTimeField(auto_now_add=True)
    reason = models.CharField(max_length=300)

    def __str__(self) -> str:
        return self.reason
