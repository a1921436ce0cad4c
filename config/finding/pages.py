"""The pages that a search engine may list. Every other page is marked `noindex`."""

from dataclasses import dataclass
from functools import cache

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.registry import all_modes


@dataclass(frozen=True)
class Page:
    title: StrOrPromise
    description: StrOrPromise
    args: tuple[str, ...] = ()  # The arguments of the page's URL pattern.


# /riddles/ leads to a new riddle each time, so a fixed riddle is listed in its place: the
# well-known "682" lock, which people search for.
THE_LOCK = "682.1.0_614.0.1_206.0.2_738.0.0_780.0.1"

# Keyed by URL name.
PAGES = {
    "solo": Page(
        _("Play Bulls and Cows and Mastermind online"),
        _("Crack the secret number, alone or with a friend. Free, with no sign-up."),
    ),
    "daily": Page(
        _("The daily Bulls and Cows puzzle"),
        _("A new secret number every day, the same for everyone. Keep a streak, and compare."),
    ),
    "archive": Page(
        _("Past daily Bulls and Cows puzzles"),
        _("Play any earlier day’s puzzle, with 3, 4 or 5 digits."),
    ),
    "cpu": Page(
        _("Bulls and Cows against the computer"),
        _("Race an Easy, Normal or Hard opponent to each other’s secret."),
    ),
    "two-players": Page(
        _("Bulls and Cows for two players on one device"),
        _("One device, passed back and forth. Each of you has private notes."),
    ),
    "online": Page(
        _("Play Bulls and Cows online with a friend"),
        _("A friend, a link and two devices. Each secret stays with its owner."),
    ),
    "new-challenge": Page(
        _("Set a Bulls and Cows challenge for friends or a class"),
        _("Choose a secret, send the link, and see who cracks it fastest."),
    ),
    "groups": Page(
        _("Bulls and Cows for a class, a family or a club"),
        _(
            "One lasting place for a family, friends or a class. Compare your dailies, and set "
            "each other challenges and riddles."
        ),
    ),
    "riddle": Page(
        _("Crack the code: lock riddles with answers"),
        _("Solve the 682 lock riddle and endless new ones, with hints, reasoning and worksheets."),
        args=(THE_LOCK,),
    ),
    "best-guess": Page(
        _("Practise Bulls and Cows strategy"),
        _("Find the best guess in a position, or take on the dodger."),
    ),
    "dodger": Page(
        _("Bulls and Cows with no luck: the dodger"),
        _("A secret that is not chosen until it must be. It never lies, and you are never lucky."),
    ),
    "how-to-play": Page(
        _("How to play Bulls and Cows: rules and tips"),
        _("The rules of Bulls and Cows and Mastermind, with an example and tips for winning."),
    ),
    "solver": Page(
        _("Mastermind and Bulls and Cows solver"),
        _("Enter or paste your guesses, and get the best next guess and every code that fits."),
    ),
    "solver-think": Page(
        _("Think of a number, and the solver finds it"),
        _("Reply to a few guesses, and the solver finds it."),
    ),
    "solver-other": Page(
        _("Solver for Fallout’s terminals, Jotto and long codes"),
        _("Solve games with a list of words, a reply of one number, or up to 20 places."),
    ),
    "privacy": Page(
        _("Privacy"), _("What the site stores, for how long, and how to download or delete it.")
    ),
}


@cache
def listed_pages() -> dict[str, Page]:
    """`PAGES`, plus the page of any mode that another app has registered."""
    # /riddles/ only redirects to a new riddle, so PAGES lists one riddle in its place.
    modes = [mode for mode in all_modes() if mode.page and mode.page != "riddles"]
    return {mode.page: Page(mode.label, mode.about) for mode in modes} | PAGES
