"""Checks whether an unread line holds a guess or a reply, and finds the reason to refuse it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solver.engine.refusals import Refusal, UnknownSymbol, WrongLength
from solver.engine.rules import LENGTHS, Rules
from solver.paste import refusals
from solver.paste.clues import in_letters, leaves_out_where
from solver.paste.guesses import GuessFinder
from solver.paste.notations import ABSENT, LABELS, NOTATIONS
from solver.paste.replies import endings, gist, is_count, readings_of
from solver.paste.tokens import Token, texts
from solver.paste.vocabulary import AND, COLOUR_NAMES, FILLER, KNOWN, ONE

_OUTS = {word for notation in NOTATIONS for word in notation.words[ABSENT]}


def why_unreadable(reply: Sequence[Token], length: int) -> Refusal:
    words = [word for word in gist(reply) if word != "-"]
    if leaves_out_where(texts(reply), length):
        return refusals.ClueLacksPlace()
    if len(words) == 1 and re.fullmatch("[1-9]", words[0]):
        return refusals.AmbiguousCount()
    if all(word in KNOWN or is_count(word) for word in words) and _OUTS.intersection(words[1:]):
        return refusals.WrongOuts(length=length)
    return refusals.UnreadableReply()


def check_for_guess(
    tokens: Sequence[Token], rules: Rules, finder: GuessFinder, has_numbers: bool
) -> None:
    """Refuses a line that seems to start with a faulty guess, and names the fault."""
    words, length = texts(tokens), rules.length
    unknown = [word for word in words[:length] if word not in COLOUR_NAMES]
    if len(words) >= length > 3 and len(unknown) == 1 and unknown[0].isalpha():
        raise refusals.UnknownColour(word=unknown[0][:20])
    for end, token in enumerate(tokens[:length], 1):
        start, rest = "".join(words[:end]), tokens[end:]
        if not (readings_of(rest, length) or leaves_out_where(texts(rest), length)):
            continue
        is_one_word = start.isalnum() and not any(token.gap for token in tokens[1:end])
        may_be_letters = end == 1 and len(start) == length and not has_numbers
        if may_be_letters and (odd := _odd(start, finder)):
            raise UnknownSymbol(symbol=odd, first=rules.alphabet[0], last=rules.alphabet[-1])
        if token.is_number and len(token.text) > 1 and rest[0].gap and (end == 1 or token.gap):
            raise _wrong_length(len(token.text), rules)
        is_a_remark = start.isalpha() and (rest[0].gap == "," or len(gist(rest)) == 1)
        if is_one_word and len(start) == length and not is_a_remark:
            raise refusals.NoGuess()
    if len(tokens) == 1 and tokens[0].is_number and len(words[0]) in LENGTHS[1:]:
        raise _wrong_length(len(words[0]), rules)
    if sum(word in COLOUR_NAMES for word in words) >= length:
        raise refusals.NoGuess


def holds_a_reply(tokens: Sequence[Token], length: int) -> bool:
    """Whether a line has a count beside a notation's word ("2 cows"), or ends in a whole clue.

    Bare numbers are not enough, since they could mean anything.
    """
    for first, second in pairwise(token for token in tokens if token.text not in FILLER):
        is_an_article = second.text in ONE | AND and second.gap
        if is_count(first.text) and second.text in LABELS and not is_an_article:
            return True
        if len(first.text) > 1 and first.text in LABELS and is_count(second.text):
            return True
    return any(
        re.search("[PM]", in_letters(texts(end)) or "") and readings_of(end, length)
        for end in endings(tokens)
    )


def _wrong_length(given: int, rules: Rules) -> Refusal:
    has_lost_zero = given == rules.length - 1 and "0" in rules.alphabet
    return (refusals.LostZero if has_lost_zero else WrongLength)(given=given, length=rules.length)


def _odd(word: str, finder: GuessFinder) -> str:
    """The one letter that keeps a word from being a guess."""
    for known in (finder.initials, finder.letters):
        if len(odd := {letter for letter in word if letter not in known}) == 1:
            return odd.pop().upper()
    return ""
