"""A lock riddle's clue, such as "two digits are right, but in the wrong places"."""

import re
from collections.abc import Sequence

from solver.engine.rules import Reply
from solver.paste.vocabulary import NUMBERS

_PLACE = r"(?:place|position|spot|location|slot|order)s?"
_GOOD = r"(?:right|correct|proper|exact|same|own|that|this|those)"
_AT = r"(?:(?:in|at|on) (?:the |a |an |its |it's |their )?)"
_PUT = r"(?:placed|positioned|located)"
_RIGHTLY = r"(?:well|correctly|rightly|properly|perfectly|right|correct)"
_WELL = rf"{_RIGHTLY} {_PUT}|{_PUT} {_RIGHTLY}"
_PLACED = rf"{_WELL}|{_AT}?{_GOOD} {_PLACE}|in (?:its |it's |their )?{_PLACE}"
# Each phrase becomes a letter. They are tried in this order, and must use up the whole clue.
_PHRASES = {
    "M": rf"(?:not|isn't|aren't) (?:{_PLACED})|misplaced|elsewhere|somewhere else|out of {_PLACE}"
    rf"|(?:wrong|wrongly|incorrectly|badly|ill|mis) {_PUT}|{_PUT} (?:wrong|wrongly|incorrectly)"
    rf"|{_AT}?(?:wrong|incorrect|another|other|different) {_PLACE}"
    rf"|{_PLACE} (?:is |are )?(?:wrong|incorrect)",
    "P": rf"{_PLACED}|{_PLACE} (?:is |are )?(?:right|correct)",
    "R": r"correct|right|present|good|valid|matches|match"
    r"|(?:in|part of|belongs? (?:in|to)) the (?:code|answer|combination|password|secret|solution)",
    "W": r"wrong|incorrect",
    "O": r"(?:the )?(?:others?|rest)(?: one)?|another(?: one)?",
    "A": r"all|both|each|every|everything",
    "0": r"no|none|nothing|neither|not one|not a single",
    "1": r"an?(?: single)?",
    "N": r"not|isn't|aren't",
    "": r"digits?|numbers?|numerals?|figures?|colou?rs?|pegs?|is|are|and|but|sits?|stands?|lies?"
    r"|it|it's|its|they|they're|them|these|those|the|of|only|just|exactly|which|that|there|there's"
    r"|yet|though|although|however|also|here|with|has|have|contains|you|got",
}
_PHRASE = re.compile("|".join(f"({phrase}) " for phrase in _PHRASES.values()) + r"|(\w+) ")
_LETTERS = list(_PHRASES)
_COUNTS = {word: str(count) for word, count in NUMBERS.items()} | {str(n): str(n) for n in range(7)}


def in_letters(words: Sequence[str]) -> str | None:
    """Such as "2RM". None if any word is not a clue's."""
    text, at, letters = "".join(f"{word} " for word in words if word != "-"), 0, []
    while at < len(text):
        found = _PHRASE.match(text, at)
        if found is None or found.lastindex is None:
            return None
        if found.lastindex <= len(_LETTERS):
            letters.append(_LETTERS[found.lastindex - 1])
        elif found[found.lastindex] in _COUNTS:
            letters.append(_COUNTS[found[found.lastindex]])
        else:
            return None
        at = found.end()
    return "".join(letters)


def read_clue(words: Sequence[str], length: int) -> Reply | None:
    clue = _counted(words, length)
    if in_letters(words) == "1R1M" and "but" not in words:
        return None  # "One right and one in the wrong place" are two.
    if re.fullmatch(rf"0R|{length}W", clue):
        return Reply(0, 0)
    if found := re.fullmatch(r"([1-6])R?\1?([PM])", clue):
        return _reply(found[2], int(found[1]), 0)
    if found := re.fullmatch(r"(\d)R?([PM])(\d)R?(?!\2)[PM]", clue):
        return _reply(found[2], int(found[1]), int(found[3]))
    # So many are right, and of those so many are placed like this.
    if found := re.fullmatch(r"([1-6])R(\d)([PM])(?:(\d)(?!\3)[PM])?", clue):
        right, some = int(found[1]), int(found[2])
        if some <= right and found[4] in (None, str(right - some)):
            return _reply(found[3], some, right - some)
    return None


def leaves_out_where(words: Sequence[str], length: int) -> bool:
    """Whether it is a clue that gives only one of the two things that a reply needs."""
    return bool(re.fullmatch(r"[1-6]R|0R?[PM]|[1-6]W", _counted(words, length)))


def _counted(words: Sequence[str], length: int) -> str:
    """In letters, with "all", "both" and "the other" as the numbers that they stand for."""
    clue = in_letters(words) or ""
    if words[:1] == ["both"]:
        clue = f"2{clue[1:]}"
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
