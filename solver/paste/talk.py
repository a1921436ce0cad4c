"""A line that is not understood is skipped only if it could not have been meant as a row."""

import re
from collections.abc import Sequence

from solver.engine.refusals import Refusal, UnknownSymbol, WrongLength
from solver.engine.rules import LENGTHS, Rules
from solver.paste import refusals
from solver.paste.clues import in_letters, leaves_out_where
from solver.paste.guesses import Found, GuessFinder, Spelling
from solver.paste.notations import BY_NAME, LABELS
from solver.paste.replies import gist, is_count, readings_of
from solver.paste.tokens import Token, texts
from solver.paste.vocabulary import COLOUR_NAMES, REVERSALS, SECOND_THOUGHTS

_BEFORE_A_YEAR = {"in", "of", "since", "until", "year"}
_TOTALS = {"total", "totals", "sum", "average", "mean", "合計", "合"}


def is_a_year(tokens: Sequence[Token], found: Found, is_at_the_top: bool) -> bool:
    """Such as "see you in 2027", or a title's."""
    if found.spelling is not Spelling.NUMBER or not re.fullmatch("(19|20)..", found.written):
        return False
    before, after = gist(tokens[: found.start]), gist(tokens[found.end :])
    if (
        not before
        or before[-1] == "about"
        or any(word.isdigit() or word in LABELS for word in after)
    ):
        return False
    return before[-1] in _BEFORE_A_YEAR or (is_at_the_top and not after)


def why_unreadable(reply: Sequence[Token], length: int) -> Refusal:
    words = [word for word in gist(reply) if word != "-"]
    if leaves_out_where(texts(reply), length):
        return refusals.ClueLacksPlace()
    if len(words) == 1 and re.fullmatch("[1-9]", words[0]):
        return refusals.AmbiguousCount()
    return refusals.UnreadableReply()


def doubt_about(tokens: Sequence[Token], rules: Rules, finder: GuessFinder) -> Refusal | None:
    """For a line with no guess, that is not wholly a reply."""
    words = texts(tokens)
    if not words or words[0] in _TOTALS:
        return None
    colours = [word in COLOUR_NAMES for word in words[: rules.length]]
    if sum(colours) >= max(2, len(colours) - 2) and not all(colours) and colours[0] | colours[1]:
        unknown = words[colours.index(False)]
        if unknown.isalpha() and sum(colours) >= rules.length - 1:
            return refusals.UnknownColour(word=unknown[:20])
    for index, token in enumerate(tokens[:3]):
        rest = tokens[index + 1 :]
        if readings_of(rest, rules.length) or leaves_out_where(texts(rest), rules.length):
            if token.is_number and len(token.text) > 1 and rest[0].gap:
                return _wrong_length(len(token.text), rules)
            if index == 0 and len(token.text) == rules.length and (odd := _odd(token.text, finder)):
                return UnknownSymbol(symbol=odd, first=rules.alphabet[0], last=rules.alphabet[-1])
    if len(tokens) == 1 and tokens[0].is_number and len(words[0]) in LENGTHS:
        return _wrong_length(len(words[0]), rules)
    if words[-1] == "?":
        return None  # It asks, and answers nothing.
    return refusals.NoGuess() if _speaks_of_a_row(tokens, rules.length) else None


def may_amend(tokens: Sequence[Token], reply: Sequence[Token], length: int) -> bool:
    """Whether more from the one who gave a reply could be about it, as "and a cow too" is."""
    words = texts(tokens)
    if words[-1] == "?" or words[0] in _TOTALS:
        return False
    its_labels = {
        label
        for name in readings_of(reply, length)
        if not BY_NAME[name].meanings.keys().isdisjoint(texts(reply))
        for label in BY_NAME[name].meanings
        if len(label) > 1
    }
    is_turned = REVERSALS.intersection(words) and {"way", "逆", "sorry"}.intersection(words)
    is_a_clue = re.search("[RPM]", clue := in_letters(words) or "") and len(clue) > 1
    return bool(its_labels.intersection(words) or is_turned or is_a_clue)


def names_columns(tokens: Sequence[Token]) -> bool:
    """Whether a line above the rows may say what their numbers are. A title says "and"."""
    words = texts(tokens)
    is_telling = any(
        (word in LABELS and len(word) > 1) or word.startswith(("correct", "position", "place"))
        for word in words
    )
    return is_telling and "and" not in words and all(token.gap != "&" for token in tokens)


def _wrong_length(given: int, rules: Rules) -> Refusal:
    has_lost_zero = given == rules.length - 1 and "0" in rules.alphabet
    return (refusals.LostZero if has_lost_zero else WrongLength)(given=given, length=rules.length)


def _odd(word: str, finder: GuessFinder) -> str:
    """The one letter that keeps a word from being a guess."""
    for known in (finder.initials, finder.letters):
        if len(odd := {letter for letter in word if letter not in known}) == 1:
            return odd.pop().upper()
    return ""


def _speaks_of_a_row(tokens: Sequence[Token], length: int) -> bool:
    words = texts(tokens)
    if SECOND_THOUGHTS.intersection(words) and (
        any(map(is_count, words)) or LABELS.intersection(words) - {"a"}
    ):
        return True
    if sum(word in COLOUR_NAMES for word in words) > 2:
        return True
    for index in range(1, len(words)):
        if (
            is_count(words[index - 1])
            and words[index] in LABELS
            and (words[index] != "a" or not tokens[index].gap)
        ):
            return True
    # It ends as a reply does. One number or one word there is too little to go by.
    for start in range(max(1, len(tokens) - 14), len(tokens)):
        said = gist(tokens[start:])
        is_telling = len(said) > 1 or (start == 1 and said != ["a"])
        if is_telling and readings_of(tokens[start:], length):
            return True
    return False
