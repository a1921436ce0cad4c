from typing import Any

from django.http import HttpResponse
from django.template.loader import render_to_string

from games.groups.activities import all_activities
from games.groups.models import Member
from games.groups.names import names_in
from games.groups.views.common import GroupPage


class OverviewPage(GroupPage):
    """The group's own page, with a panel for each activity. htmx keeps the panels up to date."""

    template_name = "groups/overview.html"

    def context(self, reader: Member) -> dict[str, Any]:
        names = names_in(reader.group)
        shared = {"group": reader.group, "reader": reader}
        panels = [
            render_to_string(each.template, shared | each.context(self.request, reader, names))
            for each in all_activities()
        ]
        return {"panels": panels, "size": len(names)}

    def draw(self, reader: Member, problem: str = "") -> HttpResponse:
        if self.request.htmx:
            self.template_name += "#panels"
        return super().draw(reader, problem)
