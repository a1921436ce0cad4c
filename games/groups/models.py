from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.links import LENGTH, new_token
from games.players.models import Player


class Group(models.Model):
    """People who play together. Each challenge has one, under the same token as its own."""

    token = models.CharField(primary_key=True, max_length=LENGTH, default=new_token)
    short_code = models.CharField(max_length=6, null=True, unique=True)  # noqa: DJ001
    short_code_until = models.DateTimeField(null=True)

    class Meta:
        verbose_name = _("group")
        verbose_name_plural = _("groups")

    def __str__(self) -> str:
        return self.token

    @property
    def live_code(self) -> str | None:
        is_live = self.short_code_until and self.short_code_until > timezone.now()
        return self.short_code if is_live else None


class Member(models.Model):
    """Someone in a group, under a name that belongs to that group."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    # It starts as the player's name, which may be an account's, and does not follow it afterwards.
    name = models.CharField(max_length=30, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)
    named_at = models.DateTimeField(null=True)  # Of two with one name, the later gets a number.
    is_name_hidden = models.BooleanField(default=False)
    is_removed = models.BooleanField(default=False)
    # The shared browser at which they made way for someone else, and can take their place again.
    left_browser = models.CharField(max_length=64, blank=True)

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        constraints = [models.UniqueConstraint(fields=["group", "player"], name="member_once")]

    def __str__(self) -> str:
        return f"member {self.pk} of {self.group_id}"

    @property
    def shown_name(self) -> str:
        """Empty if the setter has hidden it, or an admin has disabled its account."""
        account = self.player.user
        return "" if self.is_name_hidden or (account and not account.is_active) else self.name
