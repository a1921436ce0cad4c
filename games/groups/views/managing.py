from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from games.groups import membership, restoring
from games.groups.models import Member
from games.groups.short_codes import renew_code
from games.groups.views.common import GroupPage
from games.links import as_read_out, in_external_browser, qr_code
from games.logic.refusals import UnknownAction


class ManagePage(GroupPage):
    """An owner's page: the ways to join, their private link, and the group's own settings."""

    template_name = "groups/manage.html"
    is_for_owners = True

    def context(self, reader: Member) -> dict[str, Any]:
        group, whole = reader.group, self.request.build_absolute_uri
        link = in_external_browser(whole(group.invitation_url))
        return {
            "link": link,
            "qr": qr_code(link, _("QR code of the group")),
            "join_at": as_read_out(whole(reverse("join"))),
            "restore_link": reader.player.browser and whole(restoring.link_for(reader)),
            "group_name": self.request.POST.get("group", group.name),
        }

    def act(self, reader: Member, action: str) -> str:
        group = reader.group
        match action:
            case "rename":
                membership.rename_group(group, self.request.POST.get("group", ""))
                return _("Saved.")
            case "code":
                renew_code(group)
                return _("The short code is ready.")
            case "replace_link":
                membership.replace_invitation(group)
                return _("The link is replaced. The old link and its short code no longer work.")
            case "replace_private_link":
                restoring.replace_link(reader)
                return _("Your private link is replaced. Keep the new one.")
            case "close":
                membership.close(group)
                return _("The group is closed to newcomers.")
            case "open":
                membership.close(group, is_closed=False)
                return _("The group is open to newcomers.")
            case "delete":
                membership.delete_group(group)
                self.next_url = reverse("groups")
                return _("The group is deleted. Its members keep their games.")
        raise UnknownAction
