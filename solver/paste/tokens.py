"""Splits a line into tokens: numbers, words and marks. Only spaces and punctuation are left out."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_PUNCTUATION = r"""\s,;:=|/\\()\[\]{}<>"'‘’“”«».!、。・「」『』【】_`&¿¡→⇒➡👉…"""
UNSPACED = "\u1100-\U0010ffff"  # Korean, Japanese and Chinese, and also marks and emoji.
_CIRCLED = re.compile("[①-⑳❶-❿➀-➓]")


class Token(NamedTuple):
    text: str
    gap: str = " "  # What came before the token: "", " ", or the punctuation.

    @property
    def is_number(self) -> bool:
        return self.text.isascii() and self.text.isdigit()

    @property
    def follows_a_pause(self) -> bool:
        return bool(self.gap.strip())


def texts(tokens: Iterable[Token]) -> list[str]:
    return [token.text for token in tokens]


def joined(words: Iterable[str]) -> str:
    """Joins words, with a space after each except in the `UNSPACED` scripts.

    In those scripts the breaks between words are only the tokeniser's guess.
    """
    return "".join(word if word[-1] >= UNSPACED[0] else f"{word} " for word in words)


def plain(line: str) -> str:
    """The line in lower case, with ASCII digits and dashes, no accents, and nothing invisible."""
    start = line.lstrip()
    if _CIRCLED.match(start) and len(_CIRCLED.findall(start[:40])) == 1:
        # A lone "①" numbers the row. Normalised to "1", it would join the guess as a digit.
        line = f"1) {start[1:]}"
    # Drop accents first: normalising a run of them takes quadratic time, and no game has any.
    line = "".join(c for c in line if not unicodedata.combining(c) or c in "\u3099\u309a\u0306")
    line = re.sub("([\u3099\u309a\u0306])[\u3099\u309a\u0306]+", r"\1", line)
    pieces = (unicodedata.normalize("NFKC", line[at : at + 256]) for at in range(0, len(line), 256))
    return "".join(map(_plain_character, "".join(pieces).casefold()))


def _plain_character(character: str) -> str:
    if character.isascii():
        return character
    if character < "\u0250" or character == "ё":
        return unicodedata.normalize("NFD", character)[0].replace("\xad", "")
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "Pd" or character in "−➖":
        return "-"
    return "" if category in ("Cf", "Mn", "Me") else "+" if character == "➕" else character


class Tokenizer:
    def __init__(self, vocabulary: Iterable[str]) -> None:
        """Known phrases are kept whole, and known words are cut out of text with no spaces."""
        longest_first = sorted(vocabulary, key=lambda word: (-len(word), word))
        phrases = "|".join(word for word in longest_first if " " in word)
        unspaced = "|".join(w for w in longest_first if w.isalpha() and w[0] >= UNSPACED[0])
        known = rf"(?:{phrases})\b|(?=[{UNSPACED}])(?=\w)(?:{unspaced})"
        word = rf"[a-z]{{2,}}[0-9]{{3,}}|[^\W\d_{UNSPACED}]+(?:['’][a-z]+)?"
        self.pattern = re.compile(
            rf"((?:-{{1,3}}>|[{_PUNCTUATION}])*+)([0-9]+|{known}|{word}|.)?", re.DOTALL
        )

    def __call__(self, line: str) -> Sequence[Token]:
        found = self.pattern.findall(line)
        return [
            Token(text.replace("’", "'"), gap.strip() or (gap[:1] and " "))
            for gap, text in found
            if text
        ]
