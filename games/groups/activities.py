"""What groups do together. The dailies and set work each register theirs in a `panels.py`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from django.http import HttpRequest

from games.groups.models import Group, Member

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Activity:
    template: str  # Its part of the group's page.
    position: int  # On that page.
    page = ""  # The name of a URL that takes the group's token. It gets a tab.
    label: "StrOrPromise" = ""  # Of that tab.

    def context(
        self, request: HttpRequest, reader: Member, names: Mapping[Member, str]
    ) -> dict[str, Any]:
        """`names` has every member who has not been removed."""
        raise NotImplementedError

    def welcome_owner(self, member: Member) -> None:
        """The member has just become an owner."""

    def forget(self, group: Group) -> None:
        """The group is being deleted. Its members must keep their games."""


A = TypeVar("A", bound=type[Activity])
_activities: list[Activity] = []


def register(activity: A) -> A:
    _activities.append(activity())
    return activity


def all_activities() -> list[Activity]:
    return sorted(_activities, key=lambda activity: activity.position)
