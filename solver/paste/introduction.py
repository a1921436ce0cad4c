"""Checks the lines above the first row. Most are titles or talk, but some explain the replies."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solver.paste.clues import in_letters, speaks_of_places
from solver.paste.harmless import is_small_talk
from solver.paste.notations import LABELS, NOTATIONS
from solver.paste.replies import endings, gist, readings_of
from solver.paste.table import SEPARATORS, is_a_title
from solver.paste.tokens import Token, texts
from solver.paste.vocabulary import FILLER, GUESS_WORDS, KNOWN, LEADS, WIN

_SIGNS = {word for notation in NOTATIONS for word in notation.kinds} - LABELS - {"-"}


def may_explain_replies(tokens: Sequence[Token], length: int) -> bool:
    """Whether a line has a notation's word or mark, speaks of places, or ends in a reply."""
    for token, after in pairwise([*tokens, Token("")]):
        is_an_article = len(token.text) == 1 and in_letters([token.text]) is not None
        if token.text in _SIGNS or (
            token.text in LABELS and (after.gap == "=" or not is_an_article)
        ):
            return True
    ends_in_a_reply = any(
        len(gist(end)) > 1 and readings_of(end, length) for end in endings(tokens)
    )
    return ends_in_a_reply or speaks_of_places(texts(tokens))


def is_an_unknown_header(said: str, words: Sequence[str], first_row: str) -> bool:
    """Whether a line looks like a header: it speaks of the counts, or is laid out in columns."""
    has_label = any(len(word) > 1 and word in LABELS for word in words)
    speaks_of_counts = has_label or speaks_of_places(words) or WIN.intersection(words)
    if speaks_of_counts and not is_a_title(said, words):
        return True
    return any(_is_in_columns(said, each, first_row) for each in [*SEPARATORS, "  "])


def _is_in_columns(said: str, separator: str, first_row: str) -> bool:
    cells = [cell for cell in said.split(separator) if cell.strip()]
    names = [cell for cell in cells if any(map(str.isalpha, cell))]
    if separator == ",":  # A sentence has commas too.
        return len(cells) > 2 and len(names) > 1 and separator in first_row
    return len(names) > 1 and (len(cells) > 2 or separator in first_row)


def may_name_columns(said: str) -> bool:
    """Whether words separated only by spaces may be column names, as in "Versuch Kühe Bullen"."""
    words = re.findall(r"[^\s()/-]+", said)
    is_a_sentence = said.endswith((".", "!", "?")) or (FILLER - GUESS_WORDS).intersection(
        words[:-2]
    )
    if is_a_sentence or not 3 <= len(words) <= 6:
        return False
    unknown = [w for w in words[-2:] if not (w in KNOWN | LEADS or w.isdigit() or is_small_talk(w))]
    return len(unknown) >= (1 if words[0] in GUESS_WORDS else 2)
