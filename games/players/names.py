"""The name that other players see. Anyone may choose a name, in any script."""

import re
import unicodedata

from django.http import HttpRequest

from games.players.identity import find_player
from games.players.models import NAME_LENGTH, Player
from solver.engine.refusals import Refusal

JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need them.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and signs that are drawn as nothing.
# Unicode categories that are stripped from a name: control characters, surrogates, and format
# characters, some of which could reverse the text around the name.
UNSEEN = {"Cc", "Cf", "Cs"}
# A name may hold these, but they draw nothing of their own: joiners, variation selectors, and the
# rest of what Unicode calls default ignorable.
IGNORABLE = re.compile(
    r"[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2065\ufe00-\ufe0f\ufff0-\ufff8"
    r"\U000e0000-\U000e0fff]"
)


class NameTooLong(Refusal):
    """The name would not fit in a list of players."""


def clean_name(typed: str, most: int = NAME_LENGTH) -> str:
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    kept = (c for c in text if c in JOINERS or unicodedata.category(c) not in UNSEEN)
    name = "".join(c for c in kept if c not in BLANKS).strip(f" {JOINERS}")
    if all(unicodedata.category(c)[0] in "CMZ" for c in name):
        return ""
    if len(name) > most:
        raise NameTooLong(most=most, given=len(name))
    return name


def give_name(player: Player, typed: object) -> None:
    """Sets the player's nickname. An empty name clears it.

    `typed` is None when the form has no name field, and then nothing changes.
    """
    if typed is None or typed == player.name:
        return
    player.nickname = clean_name(str(typed)) or None
    player.save(update_fields=["nickname"])


def likeness(name: str) -> str:
    """A key that is equal for names that a reader would mix up, such as "Ann Lee" and "annlee"."""
    return unicodedata.normalize("NFKC", IGNORABLE.sub("", name)).casefold().replace(" ", "")


def own_name(request: HttpRequest) -> str:
    """The value for a form's name field: what was just posted, or else the player's name."""
    if "name" in request.POST:
        return request.POST["name"]
    player = find_player(request)
    return player.name if player else ""
