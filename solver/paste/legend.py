"""A legend says what a notation's words mean, as in "cow = right place, bull = wrong place"."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from solver.engine.rules import Reply
from solver.paste.clues import in_letters
from solver.paste.notations import BULL, BY_NAME, COW, LABELS
from solver.paste.replies import LONGEST, Readings
from solver.paste.tokens import Token
from solver.paste.vocabulary import LEGEND_WORDS

Legend = Mapping[str, int]  # For each word that the legend explains, BULL or COW.


def legend_in(tokens: Sequence[Token]) -> Legend:
    """The legend that a line gives. Empty unless every word of the line is understood."""
    labels, pieces = _cut_at_labels(tokens[:LONGEST])
    if not labels or len(tokens) > LONGEST:
        return {}
    places = [_place_in(piece) for piece in pieces]
    # Either each label has its meaning after it, or each has it before.
    if places[0] == "":
        del places[0]
    elif places[-1] == "":
        del places[-1]
    if len(places) != len(labels) or places not in (["P"], ["M"], ["P", "M"], ["M", "P"]):
        return {}
    return {
        label: BULL if place == "P" else COW for label, place in zip(labels, places, strict=True)
    }


def _cut_at_labels(tokens: Sequence[Token]) -> tuple[list[str], list[list[str]]]:
    """Splits a line into its labels (such as "cow") and the pieces of text around them."""
    labels: list[str] = []
    pieces: list[list[str]] = [[]]
    for token, after in pairwise([*tokens, Token("")]):
        # "A" and "misplaced" are labels, but in a legend they are more often part of the
        # explanation. Such a word counts as a label only before "=" or ":".
        if token.text in LABELS and (after.gap in ("=", ":") or in_letters([token.text]) is None):
            labels.append(token.text)
            pieces.append([])
        elif token.text not in LEGEND_WORDS:
            pieces[-1].append(token.text)
    return labels, pieces


def _place_in(words: list[str]) -> str | None:
    """What a piece of a legend describes: "P" for a symbol in place, "M" for one misplaced.

    A piece that is only filler gives "", and anything else gives None.
    """
    letters = in_letters(words)
    found = None if letters is None else re.fullmatch("[1A]?(?:R?([PM])1?)?", letters)
    return (found[1] or "") if found else None


def turned_by(legend: Legend) -> dict[str, bool]:
    """For each notation that has the legend's words, whether the legend swaps bulls and cows."""
    verdicts = {
        name: {notation.kinds[word] != kind for word, kind in legend.items()}
        for name, notation in BY_NAME.items()
        if notation.labels.issuperset(legend)
    }
    return {name: verdict.pop() for name, verdict in verdicts.items() if len(verdict) == 1}


def following(turned: Mapping[str, bool], readings: Readings) -> Readings:
    if "numbers" in readings:  # The reply has no labels, so the legend does not apply.
        return readings
    return {name: Reply(*r[::-1]) if turned.get(name) else r for name, r in readings.items()}
