"""Who is in a lasting group, and who owns it.

The caller must lock the player who is asking, and then the group. Changes to one group therefore
happen one at a time.
"""

from django.conf import settings
from django.utils import timezone

from games.groups import live, refusals
from games.groups.activities import all_activities
from games.groups.models import GROUP_NAME_LENGTH, Group, Groups, Member
from games.groups.short_codes import renew_code
from games.links import new_token
from games.players.models import Player
from games.players.names import clean_name


def locked_groups() -> Groups:
    # Groups are always locked in the same order, so that two players who share several groups
    # cannot deadlock.
    return Group.objects.lasting().select_for_update(no_key=True).order_by("token")


def make_group(name: str, player: Player, own_name: str) -> Group:
    group = Group.objects.create(name=_group_name(name), invitation=new_token())
    make_owner(join(group, player, own_name))
    renew_code(group)
    return group


def rename_group(group: Group, name: str) -> None:
    group.name = _group_name(name)
    group.save(update_fields=["name"])
    live.tell_everyone(group.token)


def replace_invitation(group: Group) -> None:
    """Replaces the link to join by. The short code leads to that link, so it is cleared too."""
    group.invitation, group.short_code = new_token(), None
    group.save(update_fields=["invitation", "short_code"])
    live.tell_of_members(group.token)


def close(group: Group, is_closed: bool = True) -> None:
    group.is_closed = is_closed
    group.save(update_fields=["is_closed"])


def delete_group(group: Group) -> None:
    for activity in all_activities():
        activity.forget(group)
    live.tell_everyone(group.token)
    group.delete()


def check_may_join(group: Group, player: Player | None) -> None:
    """Raises a refusal if the player, who is not in the group now, may not join it."""
    if player and group.members.filter(player=player).exists():
        raise refusals.RemovedFromGroup
    if group.is_closed:
        raise refusals.GroupClosed
    _check_has_room(group)
    if player and _is_in_most_groups(player):
        raise refusals.TooManyGroups(most=settings.MAX_GROUPS)


def join(group: Group, player: Player, name: str) -> Member:
    """Joining twice changes nothing."""
    if member := group.members.present().filter(player=player).first():
        return member
    check_may_join(group, player)
    live.tell_of_members(group.token)
    return group.members.create(player=player, name=_member_name(name))


def rename(member: Member, name: str) -> None:
    if (name := _member_name(name)) != member.name:
        member.name, member.named_at = name, timezone.now()
        _store(member, "name", "named_at")


def make_owner(member: Member) -> None:
    if member.is_removed:
        raise refusals.NotInGroup
    member.is_owner, member.restore_seed = True, member.restore_seed or new_token()
    _store(member, "is_owner", "restore_seed")
    for activity in all_activities():
        activity.welcome_owner(member)


def remove(member: Member) -> None:
    """Keeps the member's name and games, so that both return if the member is let back in."""
    member.is_removed, member.is_owner, member.restore_seed = True, False, ""
    _store(member, "is_removed", "is_owner", "restore_seed")


def readmit(member: Member) -> None:
    if member.is_removed:
        _check_has_room(member.group)
        if _is_in_most_groups(member.player):
            raise refusals.TheirGroupsAreFull(most=settings.MAX_GROUPS)
        member.is_removed = False
        _store(member, "is_removed")


def leave(member: Member) -> None:
    """Deletes the membership, and the group too if nobody is left in it.

    If members are left but no owner, the member who joined first becomes an owner.
    """
    group = member.group
    member.delete()
    live.tell_of_members(group.token)
    if (heir := group.members.present().order_by("-is_owner", "joined_at", "id").first()) is None:
        delete_group(group)
    elif not heir.is_owner:
        make_owner(heir)


def _store(member: Member, *fields: str) -> None:
    member.save(update_fields=fields)
    live.tell_everyone(member.group_id)


def _check_has_room(group: Group) -> None:
    if group.members.present().count() >= settings.MAX_MEMBERS:
        raise refusals.GroupFull(most=settings.MAX_MEMBERS)


def _is_in_most_groups(player: Player) -> bool:
    return Member.objects.in_lasting_groups().filter(player=player).count() >= settings.MAX_GROUPS


def _group_name(typed: str) -> str:
    if name := clean_name(typed, GROUP_NAME_LENGTH):
        return name
    raise refusals.GroupNeedsName


def _member_name(typed: str) -> str:
    if name := clean_name(typed):
        return name
    raise refusals.MemberNeedsName
