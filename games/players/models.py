from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower


class User(AbstractUser):
    """An optional account: a name and a password."""

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="one_user_per_name")]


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
        """Guests have none."""
        return self.user.username if self.user else ""
