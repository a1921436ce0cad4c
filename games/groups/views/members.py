from typing import Any

from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext as _

from games.groups import membership
from games.groups.models import Member
from games.groups.names import all_names
from games.groups.views.common import GroupPage
from games.logic.refusals import UnknownAction


class MembersPage(GroupPage):
    """Who is in the group. Here a member changes their own name, or leaves."""

    template_name = "groups/members.html"

    def context(self, reader: Member) -> dict[str, Any]:
        everyone = all_names(reader.group).items()
        present = [(member, name) for member, name in everyone if not member.is_removed]
        return {
            "present": present,
            "removed": [(member, name) for member, name in everyone if member.is_removed],
            "owners": sum(member.is_owner for member, _name in present),
            "own_name": self.request.POST.get("name", reader.name),
        }

    def act(self, reader: Member, action: str) -> str:
        match action:
            case "rename":
                membership.rename(reader, self.request.POST.get("name", ""))
                return _("Saved.")
            case "leave":
                membership.leave(reader)
                self.next_url = reverse("groups")
                return _("You have left the group. Your games are still yours.")
        raise UnknownAction


class MemberPage(GroupPage):
    """What an owner can do about one other member."""

    template_name = "groups/member.html"
    is_for_owners = True

    def find(self, reader: Member) -> tuple[Member, str]:
        for member, name in all_names(reader.group).items():
            if member.pk == self.kwargs["id_"] and member != reader:
                return member, name
        raise Http404(_("That player is not in this group."))

    def context(self, reader: Member) -> dict[str, Any]:
        member, name = self.find(reader)
        typed = self.request.POST.get("name", member.shown_name)
        return {"member": member, "name": name, "typed": typed}

    def act(self, reader: Member, action: str) -> str:
        member, name = self.find(reader)
        self.next_url = reverse("group-members", args=[reader.group_id])
        match action:
            case "rename":
                membership.rename(member, self.request.POST.get("name", ""))
                return _("Saved.")
            case "make_owner":
                membership.make_owner(member)
                return _("%(name)s is an owner now.") % {"name": name}
            case "remove":
                membership.remove(member)
                return _("%(name)s has been removed.") % {"name": name}
            case "readmit":
                membership.readmit(member)
                return _("%(name)s is back in the group.") % {"name": name}
        raise UnknownAction
