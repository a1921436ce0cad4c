"""Reads word lists as people paste them, and limits the size of a request that holds one."""

import re
from collections.abc import Mapping

from django.conf import settings

from solver.engine.rules import legible

_BETWEEN_WORDS = re.compile(
    r"[\s,;:!?¿¡|/、。・،؛\"“”„‚«»‹›`()\[\]{}<>「」『』【】〈〉《》—]+|\.{2,}"
)


def words_in(text: str) -> list[str]:
    """The words of a list. Spaces, lines or punctuation may separate them. Numbering is dropped."""
    text = legible(re.sub("[①-⑳❶-❿➀-➓]", " ", text))
    # Drop Excel's opening hint, such as "sep=;", and the "#" of numbering such as "#1".
    text = re.sub(r"\A\"?sep=.|#(?=[0-9])", "", text)
    text = re.sub(r"(?<!\S)[0-9]{1,5}[.)] ?(?=[^\W\d])", "", text)
    words = [word for each in _BETWEEN_WORDS.split(text) if (word := each.strip("'‘.*_•-–"))]
    return words if len(set(map(len, words))) == 1 else _unnumbered(words)


def _unnumbered(words: list[str]) -> list[str]:
    """Drops bare numbers that only number the list, as in "1 cat 2 dog".

    Any other number is kept as a word, which the rules may then refuse.
    """
    others = [word for word in words if not word.isdecimal()]
    if _count_up([word for word in words if word.isdecimal()]) and 2 * len(others) >= len(words):
        return others
    return words[1::2] if len(words) % 2 == 0 and _count_up(words[::2]) else words


def _count_up(words: list[str]) -> bool:
    """Whether the words are consecutive numbers that start at 0 or 1.

    They may come in any order, since a list may be laid out in columns.
    """
    if len(words) < 2 or not all(word.isdecimal() and len(word) <= 5 for word in words):
        return False
    numbers = sorted(map(int, words))
    return numbers[0] <= 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def is_too_long(size: int, fields: Mapping[str, object]) -> bool:
    """Whether a request is over the site's usual size limit.

    A request with a word list may be larger, so then only the game's text is measured.
    """
    size = len(str(fields.get("text", ""))) if fields.get("words") else size
    return bool(size > settings.MAX_BODY_BYTES)
