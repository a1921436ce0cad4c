"""Lists of words as people paste them, and the room that a request gets for one."""

import re
from collections.abc import Mapping

from django.conf import settings

from solver.engine.rules import legible

_BETWEEN_WORDS = re.compile(
    r"[\s,;:!?¿¡|/、。・،؛\"“”„‚«»‹›`()\[\]{}<>「」『』【】〈〉《》—]+|\.{2,}"
)


def words_in(text: str) -> list[str]:
    """With spaces, lines or punctuation between them, and perhaps numbered."""
    text = legible(re.sub("[①-⑳❶-❿➀-➓]", " ", text))
    text = re.sub(r"\A\"?sep=.|#(?=[0-9])", "", text)  # The first is a hint for Excel.
    text = re.sub(r"(?<!\S)[0-9]{1,5}[.)] ?(?=[^\W\d])", "", text)
    words = [word for each in _BETWEEN_WORDS.split(text) if (word := each.strip("'‘.*_•-–"))]
    return words if len(set(map(len, words))) == 1 else _unnumbered(words)


def _unnumbered(words: list[str]) -> list[str]:
    """Without bare numbers that count the words. Any other number is a word, and may be refused."""
    others = [word for word in words if not word.isdecimal()]
    if _count_up([word for word in words if word.isdecimal()]) and 2 * len(others) >= len(words):
        return others
    return words[1::2] if len(words) % 2 == 0 and _count_up(words[::2]) else words


def _count_up(words: list[str]) -> bool:
    """From 0 or 1, in any order, since a list may stand in columns."""
    if len(words) < 2 or not all(word.isdecimal() and len(word) <= 5 for word in words):
        return False
    numbers = sorted(map(int, words))
    return numbers[0] <= 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def is_too_long(size: int, fields: Mapping[str, object]) -> bool:
    """A request to the solver may be larger than others are, but only for its list of words."""
    size = len(str(fields.get("text", ""))) if fields.get("words") else size
    return bool(size > settings.MAX_BODY_BYTES)
