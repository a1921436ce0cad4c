"""An activity is something that a group does together, and has a panel on the group's page.

The dailies and set work each register an activity in their own `panels.py`.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from django.http import HttpRequest

from games.groups.models import Group, Member

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Activity:
    template: str  # Draws the activity's panel on the group's page.
    position: int  # Panels are shown in this order.
    page = ""  # Optional: the name of a URL that takes the group's token. That page gets a tab.
    label: "StrOrPromise" = ""  # The text of that tab.

    def context(
        self, request: HttpRequest, reader: Member, names: Mapping[Member, str]
    ) -> dict[str, Any]:
        """The panel's context. `names` has every member who has not been removed."""
        raise NotImplementedError

    def welcome_owner(self, member: Member) -> None:
        """Called when the member has just become an owner."""

    def forget(self, group: Group) -> None:
        """Called before the group is deleted. Its members must keep their games."""


A = TypeVar("A", bound=type[Activity])
_activities: list[Activity] = []


def register(activity: A) -> A:
    _activities.append(activity())
    return activity


def all_activities() -> list[Activity]:
    return sorted(_activities, key=lambda activity: activity.position)
