from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext_lazy as _

from games.groups import live, membership
from games.groups.models import Member
from games.players.models import Player
from games.registry import GameMode, register


@register
class Groups(GameMode):
    """A mode with no games, registered to merge, export and delete a player's memberships."""

    name = "groups"
    label = _("Groups")
    # First, because the other modes' `merge` may ask which groups the account is now in.
    position = 1
    is_on_dashboard = False

    def merge(self, guest: Player, account: Player) -> None:
        _lock_groups_of(guest)
        for member in guest.memberships.all():
            if twin := account.memberships.filter(group=member.group_id).first():
                _become_one(twin, member)
            else:
                member.player = account
                member.save(update_fields=["player"])
            live.tell_of_members(member.group_id)

    def export(self, player: Player) -> dict[str, Any]:
        memberships = player.memberships.exclude(group__name="").select_related("group")
        return {
            "groups": [
                {
                    "link": member.group.get_absolute_url(),
                    "group": None if member.is_removed else member.group.name,
                    "name": member.name,
                    "joined": member.joined_at,
                    "owner": member.is_owner,
                    "removed": member.is_removed,
                }
                for member in memberships.order_by("id")
            ]
        }

    def forget(self, player: Player) -> None:
        _lock_groups_of(player)
        for member in player.memberships.select_related("group"):
            if member.group.name:
                membership.leave(member)
            else:
                member.delete()
                live.tell_of_members(member.group_id)

    def owners(self) -> QuerySet[Player]:
        return Player.objects.filter(Exists(Member.objects.filter(player=OuterRef("id"))))


def _lock_groups_of(player: Player) -> None:
    list(membership.locked_groups().filter(token__in=player.memberships.values("group")))


def _become_one(kept: Member, other: Member) -> None:
    """Merges two memberships of one group into `kept`, when a guest signs in to an account.

    Signing in must not undo what a setter did. So a hidden name stays hidden, and in a challenge
    the merged member is removed if either membership was.

    In a lasting group, the merged member is removed only if both memberships were. An owner there
    often removes the second device of a member who should stay.
    """
    removals = kept.is_removed, other.is_removed
    kept.is_removed = all(removals) if kept.group.name else any(removals)
    kept.name = kept.name or other.name
    kept.joined_at = min(kept.joined_at, other.joined_at)
    kept.first_day = min(kept.first_day, other.first_day)
    kept.is_owner |= other.is_owner
    kept.restore_seed = other.restore_seed or kept.restore_seed
    kept.is_name_hidden |= other.is_name_hidden
    kept.save()
    other.delete()
