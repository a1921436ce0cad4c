"""The words for the judge's grades and for the summary of a game."""

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.logic.analysis import Analysis, Grade

GRADES = {
    Grade.BEST: pgettext_lazy("a guess", "Best"),
    Grade.GOOD: pgettext_lazy("a guess", "Good"),
    Grade.LOOSE: pgettext_lazy("a guess", "Loose"),
    Grade.WASTED: pgettext_lazy("a guess", "Wasted"),
}
# By whether the game is the reader's own, and whether it gave anything away.
SKILL_AND_LUCK = {
    (True, True): (
        gettext_lazy("You gave away %(given)s, and were lucky by %(luck)s."),
        gettext_lazy("You gave away %(given)s, and were unlucky by %(luck)s."),
        gettext_lazy("You gave away %(given)s, and luck evened out."),
    ),
    (True, False): (
        gettext_lazy("You gave away nothing, and were lucky by %(luck)s."),
        gettext_lazy("You gave away nothing, and were unlucky by %(luck)s."),
        gettext_lazy("You gave away nothing, and luck evened out."),
    ),
    (False, True): (
        gettext_lazy("This game gave away %(given)s, and was lucky by %(luck)s."),
        gettext_lazy("This game gave away %(given)s, and was unlucky by %(luck)s."),
        gettext_lazy("This game gave away %(given)s, and luck evened out."),
    ),
    (False, False): (
        gettext_lazy("This game gave away nothing, and was lucky by %(luck)s."),
        gettext_lazy("This game gave away nothing, and was unlucky by %(luck)s."),
        gettext_lazy("This game gave away nothing, and luck evened out."),
    ),
}


def summary(found: Analysis, *, is_own: bool = True) -> list[str]:
    """Sentences that explain the game's length by par, what was given away, and luck.

    Luck is worked out from the other figures after rounding, so that the figures add up as shown.
    """
    if not found.rows:
        return []
    places = 2 if 0 < found.given_away < 0.05 else 1
    par, left = round(found.par, places), round(found.rows[-1].left, places)
    given = max(round(found.given_away, places), 0.01) if found.given_away > 0 else 0
    luck = round(par + given - left - len(found.rows), places)
    figures = {"par": par, "given": given, "luck": abs(luck), "left": left}
    sentences = [_("Perfect play needs %(par)s on average."), _skill_and_luck(given, luck, is_own)]
    if left:
        sentences.append(_("From where it ended, perfect play would need %(left)s more."))
    if not found.exact:
        sentences.append(_("These figures are estimates."))
    shown = {name: floatformat(value, places) for name, value in figures.items()}
    return [sentence % shown for sentence in sentences]


def _skill_and_luck(given: float, luck: float, is_own: bool) -> str:
    """A whole sentence for each case, so that no figure is shown as 0.0."""
    lucky, unlucky, neither = SKILL_AND_LUCK[is_own, given > 0]
    return str(lucky if luck > 0 else unlucky if luck < 0 else neither)
