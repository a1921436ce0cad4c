"""Explains a notation (a way of writing replies) to the person who pasted a game.

Most sentences are filled in from the notation's own words and example, so a notation that is added
to `solver/paste/languages/` needs no sentence here.
"""

from django.utils.translation import gettext as _

from solver.answers.errors import BadInput
from solver.paste.deciding import LEGEND
from solver.paste.notations import BY_NAME, Form


def meaning_of(name: str) -> str:
    if name == LEGEND:
        return _("The replies are read as the legend above them says.")
    if name not in BY_NAME:
        return _("The replies are written in more than one way, and each is clear by itself.")
    if name == "black-white":
        # Translators: if your players read B as something else, speak only of black and white.
        return _("As in 1B 2W: B is a bull (black), and W a cow (white).")
    notation = BY_NAME[name]
    match notation.form:
        case Form.PAIR:
            return _("Two numbers: bulls (black), then cows (white). A dash is none of either.")
        case Form.PAIR_COWS_FIRST:
            return _("Two numbers: cows (white), then bulls (black).")
        case Form.PAIR_TOTAL_FIRST:
            return _("Two numbers: how many are right, then how many of those are in place.")
        case Form.CLUE:
            return _("Clues in words, as in a lock riddle.")
        case Form.ABSENT:
            return _("A miss is not in the code at all. A hit is a bull (black).")
        case Form.PLACES:
            sentence = _(
                "A mark for each place, which is another game’s reply. Only the counts are used: "
                "%(bull)s for bulls and %(cow)s for cows."
            )
        case _:
            sentence = _(
                "As in %(example)s: %(bull)s is a bull (black), and %(cow)s a cow (white)."
            )
    bull, cow = (words[0].upper() for words in notation.words[:2])
    return sentence % {"example": notation.example, "bull": bull, "cow": cow}


def with_choices(error: BadInput, option: str) -> str:
    """The error's message for the API or a command, with any notations to choose from.

    `option` is the field or flag that takes the choice, such as "--notation".
    """
    if not error.choices:
        return error.message
    choices = " ".join(f"“{name}”: {meaning_of(name)}" for name in error.choices)
    return " ".join([error.message, _("Set %s to one of these.") % option, choices])
