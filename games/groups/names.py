"""What each member of a group is called in its lists."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.groups.models import Group, Member
from games.players.names import likeness


def all_names(group: Group) -> dict[Member, str]:
    return told_apart(group.members.select_related("player__user").order_by("id"))


def told_apart(members: Iterable[Member]) -> dict[Member, str]:
    """Gives each member a distinct name: a second "Sam" becomes "Sam (2)".

    `members` must be in order of joining. Members who have not been removed have first claim to a
    name.
    """
    given = {
        member: member.shown_name or _("Guest %d") % number
        for number, member in enumerate(members, 1)
    }
    names, taken = {}, Counter[str]()
    for member in sorted(
        given, key=lambda each: (each.is_removed, each.named_at or each.joined_at)
    ):
        name = base = given[member]
        while taken[likeness(name)]:
            taken[likeness(base)] += 1
            name = f"{base} ({taken[likeness(base)]})"
        taken[likeness(name)] += 1
        names[member] = name
    return {member: names[member] for member in given}


def names_in(group: Group) -> dict[Member, str]:
    """The names of the members who have not been removed."""
    return {member: name for member, name in all_names(group).items() if not member.is_removed}
