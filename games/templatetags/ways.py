"""The site's links, grouped by what a person comes for. The menu and the home page show them."""

from dataclasses import dataclass

from django import template
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.registry import Purpose, all_modes

register = template.Library()


@dataclass(frozen=True)
class Link:
    page: str  # The page's URL name.
    label: StrOrPromise
    icon: str = ""
    about: StrOrPromise = ""  # A link with no description is in the menu but not on the home page.


# Links to pages that are not modes. Under each heading, they come after the modes.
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
    """The links under each heading. A wide screen also shows the first of each in its header."""
    ways: dict[Purpose, list[Link]] = {purpose: [] for purpose in Purpose}
    for mode in all_modes():
        if mode.page:
            purpose = Purpose.WITH_OTHERS if mode.needs_a_friend else mode.purpose
            ways[purpose].append(Link(mode.page, mode.label, mode.icon, mode.about))
    return {purpose: links + OTHER_LINKS.get(purpose, []) for purpose, links in ways.items()}
