"""Matches a reply against each notation. A notation must match the whole reply, or it fails."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from solver.engine.rules import Reply
from solver.paste import vocabulary as known
from solver.paste.clues import in_letters, read_clue
from solver.paste.notations import ABSENT, BULL, COW, LABELS, NOTATIONS, Form, Notation
from solver.paste.tokens import Token, texts
from solver.paste.vocabulary import ASIDES, FILLER, NOTHING, NUMBERS, WIN, ZERO

LONGEST = 60  # Tokens. No reply is longer, which also bounds the work for a line.
Readings = dict[str, Reply]  # What a reply means, by the name of each notation that fits.


def readings_of(tokens: Sequence[Token], length: int) -> Readings:
    return _readings(tuple(tokens), length) if 0 < len(tokens) <= LONGEST else {}


@lru_cache(maxsize=2048)
def _readings(tokens: tuple[Token, ...], length: int) -> Readings:
    words = gist(tokens)
    is_denied = tokens[-1].text in known.UNFINISHED or ASIDES.intersection(texts(tokens))
    if is_denied and set(words) <= WIN:  # As in "nope, the correct number is".
        return {}
    found = {each.name: _READERS[each.form](each, tokens, words, length) for each in NOTATIONS}
    return {name: reply for name, reply in found.items() if reply is not None}


def gist(tokens: Sequence[Token]) -> list[str]:
    """The words that matter in a reply: filler is dropped, and numbers become digits.

    "A cow" becomes "1 cow", and "not a bull" becomes "0 bull".
    """
    words: list[str] = []
    has_begun = False
    for (word, _gap), after in pairwise([*tokens, Token("")]):
        is_counting = word in ZERO and not (after.follows_a_pause or is_count(after.text))
        if word in known.ONE and len(after.text) > 1 and after.text in LABELS:
            words[-1:] = ["0"] if known.NOT.intersection(words[-1:]) else [*words[-1:], "1"]
        elif word not in FILLER and (word not in ASIDES or is_counting or has_begun):
            words.append(NUMBERS.get(word, word))
        has_begun = has_begun or words[-1:] not in ([], ["-"])
    return words[:-1] if words and words[-1] in ASIDES and words[-1] not in ZERO else words


def endings(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    """Each tail of a line that is short enough to be a reply."""
    return [tokens[start:] for start in range(max(1, len(tokens) - 14), len(tokens))]


def is_count(word: str) -> bool:
    return word in NUMBERS or (len(word) == 1 and word in "0123456789")


def bare_pair(words: Sequence[str]) -> tuple[int, int] | None:
    digits = [word for word in words if word != "-"]
    if words[-1:] == ["-"] or not re.fullmatch("[0-9] ?[0-9]", " ".join(digits)):
        return None
    first, second = map(int, "".join(digits))
    return first, second


def _plain(notation: Notation, words: Sequence[str], length: int) -> Reply | None:
    """Reads the replies that need no notation's words: "nothing", a win, or two bare numbers."""
    said = [word for word in words if word != "-"]
    own = notation.marks - notation.labels if notation.form is Form.LABELS else ()
    if said == ["0"] or (said and all(word in NOTHING or word in own for word in said)):
        return Reply(0, 0)
    if said and all(word in WIN for word in said):
        return Reply(length, 0)
    if (pair := bare_pair(words)) is None:
        return None
    first, second = pair
    if notation.form is Form.PAIR_TOTAL_FIRST:
        return Reply(second, first - second) if first >= second else None
    return Reply(second, first) if notation.form is Form.PAIR_COWS_FIRST else Reply(first, second)


def _pair(
    notation: Notation, _tokens: Sequence[Token], words: list[str], length: int
) -> Reply | None:
    return Reply(0, 0) if set(words) == {"-"} else _plain(notation, words, length)


def _labels(
    notation: Notation, tokens: Sequence[Token], words: list[str], length: int
) -> Reply | None:
    plain = _pair(notation, tokens, words, length)
    if plain is not None and not set(words).intersection(notation.words[COW]):
        return plain
    if notation.form is Form.BOTH_LABELS and (
        clue := re.fullmatch(r"(\d)R(\d)M", in_letters(texts(tokens)) or "")
    ):
        return Reply(int(clue[1]), int(clue[2]))  # As in "2 correct, 1 in the wrong place".
    shape, counts, labels = "", [], []
    for word in _spelt_out(notation, words):
        if word in notation.kinds:
            shape += "l"
            labels.append(word)
        elif word == "?" and shape == "ll":
            shape += "?"  # As in "Bulls and cows? 1 2".
        elif word in ZERO or word in known.ALL or is_count(word):
            shape += "n"
            counts.append(0 if word in ZERO else length if word in known.ALL else int(word))
        elif word != "-" and word not in known.AND:
            return None
    kinds = [notation.kinds[label] for label in labels]
    if notation.form is Form.BOTH_LABELS and (len(labels), "n" in shape) != (2, True):
        return None
    if set(shape) == {"l"} and notation.marks.issuperset(labels):  # A mark for each peg.
        is_whole = ABSENT not in kinds or len(kinds) == length or notation.form is Form.ABSENT
        return Reply(kinds.count(BULL), kinds.count(COW)) if is_whole else None
    if re.fullmatch(r"(nl)+|(ln)+|lnnl|nlln|ll\??nn", shape) and len(set(kinds)) == len(kinds):
        return _counted(notation, dict(zip(kinds, counts, strict=True)), length)
    return None


def _counted(notation: Notation, counts: dict[int, int], length: int) -> Reply | None:
    """A count of absent symbols, as in "1S 0B 3O", must agree with the other two."""
    reply = Reply(counts.get(BULL, 0), counts.get(COW, 0))
    unsaid = length - sum(counts.values())
    if ABSENT not in counts or not unsaid:
        return reply
    if notation.form is Form.ABSENT and COW not in counts and unsaid > 0:
        return Reply(reply.bulls, unsaid)
    # Some players use "out" as a flag: 1 out if nothing is right, and 0 out otherwise.
    return reply if len(counts) == 3 and counts[ABSENT] == (not any(reply)) else None


def _spelt_out(notation: Notation, words: list[str]) -> list[str]:
    """Expands shorthand: "bbw" to "b b w", and "no bulls or cows" to "no bulls no cows"."""
    spelt: list[str] = []
    for word in words:
        if word in known.NOR and ZERO.intersection(spelt[:1]):
            spelt.append(spelt[0])
        elif len(word) <= 6 and word not in notation.kinds and notation.labels.issuperset(word):
            spelt.extend(word)
        else:
            spelt.append(word)
    return spelt


def _signs(
    notation: Notation, tokens: Sequence[Token], words: list[str], length: int
) -> Reply | None:
    """Reads "+--" or "+1 -2". A lone dash straight after the guess may be a mere separator."""
    if not {"+", "-"} & set(words) or (words[0] != "+" and words[-1] in NOTHING | WIN):
        return _plain(notation, words, length)
    said = [token for token in tokens if token.text not in FILLER]
    written = "".join(" " * bool(token.gap) + token.text for token in said)
    if re.fullmatch(r" ?- [+-]\S+| ?- \+| ?- \+[0-9] -[0-9]", written):
        written = written.lstrip()[1:]
    if re.fullmatch(r" ?[+-]+| ?\+[ +-]+", written):
        return Reply(written.count("+"), written.count("-"))
    signed = r" ?\+ ?[0-9]( ?- ?[0-9])?| -[0-9]( ?\+ ?[0-9])?| ?[0-9]\+( ?[0-9]-)?| [0-9]-"
    if not re.fullmatch(signed, written):
        return None
    signs, counts = (re.findall(part, written) for part in ("[+-]", "[0-9]"))
    by_sign = dict(zip(signs, map(int, counts), strict=True))
    return Reply(by_sign.get("+", 0), by_sign.get("-", 0))


def _places(
    notation: Notation, _tokens: Sequence[Token], words: list[str], length: int
) -> Reply | None:
    marks = words[1:] if words[:1] == ["-"] else words
    marks = list(marks[0]) if len(marks) == 1 and set(marks[0]) <= {"x", "o"} else marks
    if len(marks) != length or not notation.marks.issuperset(marks):
        return Reply(length, 0) if marks and set(marks) <= WIN else None
    kinds = [notation.kinds[mark] for mark in marks]
    return Reply(kinds.count(BULL), kinds.count(COW))


def _clue(
    notation: Notation, tokens: Sequence[Token], words: list[str], length: int
) -> Reply | None:
    plain = _plain(notation, words, length)
    return read_clue(texts(tokens), length) if plain is None else plain


_READERS: dict[Form, Callable[[Notation, Sequence[Token], list[str], int], Reply | None]] = {
    Form.LABELS: _labels,
    Form.BOTH_LABELS: _labels,
    Form.ABSENT: _labels,
    Form.PAIR: _pair,
    Form.PAIR_COWS_FIRST: _pair,
    Form.PAIR_TOTAL_FIRST: _pair,
    Form.SIGNS: _signs,
    Form.PLACES: _places,
    Form.CLUE: _clue,
}
