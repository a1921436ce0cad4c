"""Reads a lock riddle's clue, such as "two digits are right, but in the wrong places"."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import itemgetter

from solver.engine.rules import Reply
from solver.paste.languages import TABLES, Table, any_of, patterns_in, words_in
from solver.paste.tokens import joined
from solver.paste.vocabulary import BUT

# Each phrase of a clue becomes a letter, so that one grammar can read every language. "Two digits
# are right, but in the wrong places" becomes "2RM". The keys are those of a language's [clue]
# table.
_LETTERS = {"misplaced": "M", "placed": "P", "right": "R", "wrong": "W", "nothing": "0R"}
_LETTERS |= {"others": "O", "all": "A", "both": "B", "none": "0", "one": "1", "not": "N"}
_LETTERS |= {"unclear": "?", "filler": ""}
Phrases = list[tuple[re.Pattern[str], str]]


def _phrases_of(table: Table) -> Phrases:
    phrases = [(any_of(patterns_in(table, "clue", k)), letter) for k, letter in _LETTERS.items()]
    for count in "0123456":
        phrases.append((any_of([count, *words_in(table.get("numbers", {}).get(count, ""))]), count))
    # A phrase ends at a space, or anywhere in the scripts that `joined` leaves unspaced.
    return [(re.compile(f"{each}(?: |(?<![\\0-\\u10ff]))"), letter) for each, letter in phrases]


@cache  # Compiled on first use, since compiling takes longer than most commands do.
def _languages() -> list[Phrases]:
    return [_phrases_of(table) for table in TABLES.values() if "clue" in table]


def in_letters(words: Sequence[str]) -> str | None:
    """A clue as a string of `_LETTERS`, such as "2RM".

    None unless one language's clue phrases cover every word, and no other language reads the words
    differently.
    """
    return _in_letters(joined(word for word in words if word != "-")) if len(words) < 99 else None


@lru_cache(maxsize=2048)
def _in_letters(text: str) -> str | None:
    spelt = {_spelt(text, phrases) for phrases in _languages()} - {None}
    return spelt.pop() if len(spelt) == 1 else None


def _spelt(text: str, phrases: Phrases) -> str | None:
    at, letters = 0, ""
    while at < len(text):
        ends = [
            (found.end(), each) for phrase, each in phrases if (found := phrase.match(text, at))
        ]
        if not ends:
            return None
        at, letter = max(ends, key=itemgetter(0))
        letters += letter
    return letters


def speaks_of_places(words: Sequence[str]) -> bool:
    text = joined(words[:200])
    return any(
        p.search(text) for each in _languages() for p, letter in each if letter in ("P", "M")
    )


def read_clue(words: Sequence[str], length: int) -> Reply | None:
    clue = _counted(words, length)
    if in_letters(words) == "1R1M" and BUT.isdisjoint(words):
        # Without a "but", "one right, one in the wrong place" speaks of two symbols, not one.
        return None
    if re.fullmatch(rf"{length}?0R|{length}W", clue):
        return Reply(0, 0)
    if found := re.fullmatch(r"([1-6])R?\1?([PM])", clue):
        return _reply(found[2], int(found[1]), 0)
    if found := re.fullmatch(r"(\d)R?([PM])(\d)R?(?!\2)[PM]", clue):
        return _reply(found[2], int(found[1]), int(found[3]))
    # A total and then its parts, as in "three are right, one in its place".
    if found := re.fullmatch(r"([1-6])R(\d)([PM])(?:(\d)(?!\3)[PM])?", clue):
        right, some = int(found[1]), int(found[2])
        if some <= right and found[4] in (None, str(right - some)):
            return _reply(found[3], some, right - some)
    return None


def leaves_out_where(words: Sequence[str], length: int) -> bool:
    """Whether a clue gives only half of a reply, as "two are right" and "none in place" do."""
    return bool(re.fullmatch(r"[1-6]R|0R?[PM]|[1-6]W", _counted(words, length)))


def _counted(words: Sequence[str], length: int) -> str:
    """A clue in letters, with "all", "both" and "the other" replaced by the numbers they mean."""
    clue = re.sub("^B", "2", in_letters(words) or "").replace("B", "A")
    clue = re.sub(r"^R(\d)", r"\1R", clue)  # The count comes second in Japanese and Korean.
    clue = re.sub(r"^A(\d?)", lambda found: found[1] or str(length), clue)
    clue = re.sub(r"^(\dR[PM]?)O\d?W$", r"\1", clue)  # "…and the rest are wrong"
    if (rest := re.fullmatch(r"((\d)R[PM]?)(\d)W", clue)) and int(rest[2]) + int(rest[3]) == length:
        clue = rest[1]
    clue = re.sub(r"^(\dR\dP[O\d]+)N$", r"\1M", clue)  # "…and the other is not"
    if found := re.match(r"(\d)R", clue):
        right = int(found[1])
        clue = re.sub(r"A\d?", str(right), clue)
        if some := re.match(r"\dR(\d)[PM]O\d?", clue):
            clue = re.sub(r"O\d?", str(max(right - int(some[1]), 0)), clue)
    return re.sub(r"^(\dR?[PM])O(?=R)", r"\g<1>1", clue)  # "…and another is right, but…"


def _reply(where: str, count: int, others: int) -> Reply:
    return Reply(count, others) if where == "P" else Reply(others, count)
