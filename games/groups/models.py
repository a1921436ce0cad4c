from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.days import today
from games.links import LENGTH, new_token
from games.players.models import Player

GROUP_NAME_LENGTH = 40


class Groups(models.QuerySet["Group"]):
    def lasting(self) -> Self:
        return self.exclude(name="")


class Group(models.Model):
    """People who play together.

    A lasting group has a name, owners and pages of its own. An ordinary challenge also keeps its
    members in a group. That group has no name, owners or pages, and shares the challenge's token.
    """

    token = models.CharField(_("Link"), primary_key=True, max_length=LENGTH, default=new_token)
    name = models.CharField(_("name"), max_length=GROUP_NAME_LENGTH, blank=True)
    # Goes in the link to join by. It is separate from `token`, so an owner can replace it without
    # breaking the members' bookmarks.
    invitation = models.CharField(max_length=LENGTH, null=True, unique=True)  # noqa: DJ001
    short_code = models.CharField(max_length=6, null=True, unique=True)  # noqa: DJ001
    short_code_until = models.DateTimeField(null=True)
    is_closed = models.BooleanField(default=False)  # A closed group takes no newcomers.
    made_on = models.DateField(default=today)
    opened_on = models.DateField(default=today)  # When a member last looked at it.

    objects = Groups.as_manager()

    class Meta:
        verbose_name = _("group")
        verbose_name_plural = _("groups")

    def __str__(self) -> str:
        return self.token

    def get_absolute_url(self) -> str:
        return reverse("group", args=[self.token])

    @property
    def invitation_url(self) -> str:
        return reverse("group-invitation", args=[self.invitation])

    @property
    def live_code(self) -> str | None:
        is_live = self.short_code_until and self.short_code_until > timezone.now()
        return self.short_code if is_live else None


class Members(models.QuerySet["Member"]):
    def present(self) -> Self:
        return self.filter(is_removed=False)

    def in_lasting_groups(self) -> Self:
        return self.present().exclude(group__name="")


class Member(models.Model):
    """Someone in a group, under a name that belongs to that group."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    # Starts as a copy of the player's name, which may be an account's. Later changes to the
    # player's name do not affect it.
    name = models.CharField(max_length=30, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)
    first_day = models.DateField(default=today)  # Their dailies count from this day on.
    # When the name last changed. If two members have the same name, the one who took it later is
    # shown with a number.
    named_at = models.DateTimeField(null=True)
    is_name_hidden = models.BooleanField(default=False)
    is_removed = models.BooleanField(default=False)
    is_owner = models.BooleanField(default=False)
    restore_seed = models.CharField(max_length=LENGTH, blank=True)  # See `restoring.py`.
    # Set when the member makes way for someone else at a shared browser. They can take their place
    # again at that browser. See `games/modes/challenges/shared_device.py`.
    left_browser = models.CharField(max_length=64, blank=True)

    objects = Members.as_manager()

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        constraints = [models.UniqueConstraint(fields=["group", "player"], name="member_once")]

    def __str__(self) -> str:
        return f"member {self.pk} of {self.group_id}"

    @property
    def shown_name(self) -> str:
        """Empty if the setter has hidden the name, or an admin has disabled the account."""
        account = self.player.user
        return "" if self.is_name_hidden or (account and not account.is_active) else self.name
