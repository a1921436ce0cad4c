"""Matches a reply against each notation. It matches whole, or not at all."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from solver.engine.rules import Reply
from solver.paste.clues import in_letters, read_clue
from solver.paste.notations import NOTATIONS, Form, Notation
from solver.paste.tokens import Token, texts
from solver.paste.vocabulary import EVERYTHING, FILLER, NO, NOTHING, NUMBERS, RETRACTIONS

LONGEST = 40  # Tokens. No reply is longer, which also bounds the work for a line.
Readings = dict[str, Reply]  # By the name of each notation that fits.


def readings_of(tokens: Sequence[Token], length: int) -> Readings:
    return _readings(tuple(tokens), length) if 0 < len(tokens) <= LONGEST else {}


@lru_cache(maxsize=2048)
def _readings(tokens: tuple[Token, ...], length: int) -> Readings:
    words = gist(tokens)
    is_denied = tokens[-1].text in ("is", "was") or RETRACTIONS.intersection(texts(tokens))
    if is_denied and set(words) <= EVERYTHING:  # As in "nope, the correct number is".
        return {}
    found = {each.name: _READERS[each.form](each, tokens, words, length) for each in NOTATIONS}
    return {name: reply for name, reply in found.items() if reply is not None}


def gist(tokens: Sequence[Token]) -> list[str]:
    """Without its filler, and with its numbers as digits."""
    words: list[str] = []
    retracted: list[str] = []
    for token, after in zip(tokens, [*tokens[1:], None], strict=False):
        is_an_answer = (
            token.text in NO and after and (after.follows_a_pause or is_count(after.text))
        )
        if token.text == "you" and words[-1:] == ["miss"]:
            words.append("you")
        elif token.text not in FILLER and not is_an_answer:  # As in "no, 1 cow".
            words += [*retracted, str(NUMBERS.get(token.text, token.text))]
            retracted = []
        elif token.text in RETRACTIONS and set(words) - {"-"}:
            retracted = ["oops"]  # In the middle of a reply it takes back what came before.
    return words


def is_count(word: str) -> bool:
    return word in NUMBERS or bool(re.fullmatch("[0-9]", word))


def bare_pair(words: Sequence[str]) -> tuple[int, int] | None:
    digits = [word for word in words if word != "-"]
    if words[-1:] == ["-"] or not re.fullmatch("[0-9] ?[0-9]", " ".join(digits)):
        return None
    first, second = map(int, "".join(digits))
    return first, second


def _plain(notation: Notation, words: Sequence[str], length: int) -> Reply | None:
    """What reads the same in every notation: nothing, a win, or two bare numbers."""
    said = [word for word in words if word != "-"]
    own_nothing = notation.none_words.split() if notation.form is Form.LABELS else []
    if said and all(word in NOTHING or word in own_nothing for word in said):
        return Reply(0, 0)
    if said == ["0"]:
        return Reply(0, 0)
    if said and all(word in EVERYTHING for word in said):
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
    if (plain := _pair(notation, tokens, words, length)) is not None:
        return plain
    if notation.form is Form.BOTH_LABELS and (
        clue := re.fullmatch(r"(\d)R(\d)M", in_letters(texts(tokens)) or "")
    ):
        return Reply(int(clue[1]), int(clue[2]))  # As in "2 correct, 1 in the wrong place".
    meanings = notation.meanings
    shape, counts, labels = "", [], []
    for word in _spelt_out(notation, words):
        if word in meanings:
            shape += "l"
            labels.append(word)
        elif word == "?" and shape == "ll":
            shape += "?"  # As in "Bulls and cows? 1 2".
        elif (count := _count_in(word, length)) is not None:
            shape += "n"
            counts.append(count)
        elif word != "-":
            return None
    if set(shape) == {"l"} and not any(len(word) > 1 and word.endswith("s") for word in labels):
        counts = [1] * len(labels)  # A mark for each peg.
    elif shape not in ("nl", "ln", "nlnl", "lnln", "lnnl", "nlln", "llnn", "ll?nn") or len(
        {meanings[label] for label in labels}
    ) < len(labels):
        return None
    if notation.form is Form.BOTH_LABELS and (len(labels), "n" in shape) != (2, True):
        return None
    totals = [0, 0]
    for label, count in zip(labels, counts, strict=True):
        totals[meanings[label]] += count
    return Reply(*totals)


def _spelt_out(notation: Notation, words: list[str]) -> list[str]:
    """ "bbw" becomes its three pegs, "a cow" 1 cow, and "not a bull" 0 bulls."""
    spelt: list[str] = []
    for word, after in zip(words, [*words[1:], ""], strict=False):
        if word in ("a", "an") and len(after) > 1 and after in notation.meanings:
            spelt[-1:] = ["0"] if spelt[-1:] == ["not"] else [*spelt[-1:], "1"]
        elif word in ("or", "nor") and spelt[:1] == ["no"]:
            spelt.append("no")
        elif (
            len(word) <= 6
            and word not in notation.meanings
            and set(word) <= notation.meanings.keys()
        ):
            spelt.extend(word)
        else:
            spelt.append(word)
    return spelt


def _count_in(word: str, length: int) -> int | None:
    if re.fullmatch("[0-9]", word):
        return int(word)
    return 0 if word in NO or word in NOTHING else length if word == "all" else None


def _signs(
    notation: Notation, tokens: Sequence[Token], words: list[str], length: int
) -> Reply | None:
    """A dash that stands apart, straight after the guess, may be no minus at all."""
    if not {"+", "-"} & set(words) or (words[0] != "+" and words[-1] in NOTHING | EVERYTHING):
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
    known = [*notation.meanings, *notation.none_words.split()]
    if len(marks) != length or not all(mark in known for mark in marks):
        return Reply(length, 0) if marks and set(marks) <= EVERYTHING else None
    meanings = [notation.meanings.get(mark) for mark in marks]
    return Reply(meanings.count(0), meanings.count(1))


def _clue(
    notation: Notation, tokens: Sequence[Token], words: list[str], length: int
) -> Reply | None:
    plain = _plain(notation, words, length)
    return read_clue(texts(tokens), length) if plain is None else plain


_READERS: dict[Form, Callable[[Notation, Sequence[Token], list[str], int], Reply | None]] = {
    Form.LABELS: _labels,
    Form.BOTH_LABELS: _labels,
    Form.PAIR: _pair,
    Form.PAIR_COWS_FIRST: _pair,
    Form.PAIR_TOTAL_FIRST: _pair,
    Form.SIGNS: _signs,
    Form.PLACES: _places,
    Form.CLUE: _clue,
}
