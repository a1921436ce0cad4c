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

Legend = Mapping[str, int]  # Whether each word that it explains is a BULL or a COW.


def legend_in(tokens: Sequence[Token]) -> Legend:
    """Empty unless every word of the line is understood."""
    labels, pieces = [], list[list[str]]([[]])
    for token, after in pairwise([*tokens[:LONGEST], Token("")]):
        # "A" and "misplaced" are words of a notation, but here more often of its explanation.
        if token.text in LABELS and (after.gap in ("=", ":") or in_letters([token.text]) is None):
            labels.append(token.text)
            pieces.append([])
        elif token.text not in LEGEND_WORDS:
            pieces[-1].append(token.text)
    said = [re.fullmatch("[1A]?(?:R?([PM])1?)?", f"{in_letters(piece)}") for piece in pieces]
    if not labels or not all(said) or len(tokens) > LONGEST:
        return {}
    places = [found[1] for found in said if found]
    places = places[:-1] if places[0] and not places[-1] else places[1:] if not places[0] else []
    if len(places) != len(labels) or places not in (["P"], ["M"], ["P", "M"], ["M", "P"]):
        return {}
    return {
        label: BULL if place == "P" else COW for label, place in zip(labels, places, strict=True)
    }


def turned_by(legend: Legend) -> dict[str, bool]:
    """For each notation that a legend is about, whether it reverses the usual meanings."""
    verdicts = {
        name: {notation.kinds[word] != kind for word, kind in legend.items()}
        for name, notation in BY_NAME.items()
        if notation.labels.issuperset(legend)
    }
    return {name: verdict.pop() for name, verdict in verdicts.items() if len(verdict) == 1}


def following(turned: Mapping[str, bool], readings: Readings) -> Readings:
    if "numbers" in readings:  # Then it has none of a notation's words.
        return readings
    return {name: Reply(*r[::-1]) if turned.get(name) else r for name, r in readings.items()}
