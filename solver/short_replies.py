"""Writes a reply in the short form that the user's language has: 1B 2C, 1S 2B or 1A2B."""

from django.utils.translation import gettext, pgettext, pgettext_lazy

from solver.engine.rules import Reply, Row

PICTURES = {"bull": "🐂", "cow": "🐄"}
MARKS = {
    # Translators: the letter after a count of bulls. If you keep the emoji, a bull is drawn.
    "bull": pgettext_lazy("beside a count", "🐂"),
    # Translators: the letter after a count of cows. If you keep the emoji, a cow is drawn.
    "cow": pgettext_lazy("beside a count", "🐄"),
}


def letter_for(name: str) -> str:
    """The letter that a board puts after a count. `name` is "bull" or "cow".

    Empty if the user's language has no letter. The board then draws a picture before the count.
    """
    mark = str(MARKS[name])
    return "" if mark == PICTURES[name] else mark


def word_for_nothing() -> str:
    """The word for no bulls and no cows, or "" if the user's language has none."""
    # Translators: a word, if your players have one. Otherwise the usual short reply.
    word = pgettext("no bulls and no cows", "0B 0C")
    return "" if word == _counts(Reply(0, 0)) else word


def in_short(reply: Reply | Row) -> str:
    """A reply as text to share in a chat. Emoji follow it if the board would draw pictures."""
    if not reply.bulls and not reply.cows:
        return word_for_nothing() or _counts(reply)
    pictures = PICTURES["bull"] * reply.bulls + PICTURES["cow"] * reply.cows
    return _counts(reply) if letter_for("bull") else f"{_counts(reply)} {pictures}"


def _counts(reply: Reply | Row) -> str:
    # Translators: a reply in short, such as 1B 2C for one bull and two cows.
    return gettext("%(bulls)sB %(cows)sC") % {"bulls": reply.bulls, "cows": reply.cows}
