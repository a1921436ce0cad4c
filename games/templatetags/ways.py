"""The site, arranged by what a person comes for. The menu and the home page both draw this."""

from dataclasses import dataclass

from django import template
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.registry import Purpose, all_modes

register = template.Library()


@dataclass(frozen=True)
class Link:
    page: str  # The name of its URL.
    label: StrOrPromise
    icon: str = ""
    about: StrOrPromise = ""  # Without this, it is only in the menu.


# What is not a mode. These follow the modes of their purpose.
OTHER_LINKS = {
    Purpose.WITH_OTHERS: [
        Link("groups", _("Groups")),
        Link("join", _("Join with a code")),
    ],
    Purpose.GET_BETTER: [
        Link("how-to-play", _("How to play"), "bull", _("The rules, an example and tips.")),
    ],
    Purpose.SOLVE: [
        Link(
            "solver", _("Solver"), "search", _("Playing on a real board? Get the best next guess.")
        ),
        Link(
            "solver-think",
            _("Think of a number"),
            "cpu",
            _("Reply to a few guesses, and the solver finds it."),
        ),
    ],
}


@register.simple_tag
def ways_to_play() -> dict[Purpose, list[Link]]:
    """The first link of each purpose is also in the header of a wide screen."""
    ways: dict[Purpose, list[Link]] = {purpose: [] for purpose in Purpose}
    for mode in all_modes():
        if mode.page:
            purpose = Purpose.WITH_OTHERS if mode.needs_a_friend else mode.purpose
            ways[purpose].append(Link(mode.page, mode.label, mode.icon, mode.about))
    return {purpose: links + OTHER_LINKS.get(purpose, []) for purpose, links in ways.items()}
