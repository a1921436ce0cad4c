"""The words and marks that replies are written with, and how a line falls into them."""

import re
import unicodedata
from enum import Enum, auto


class Label(Enum):
    BULL = auto()
    COW = auto()
    B = auto()  # Either, depending on its company.


# Each notation's labels for a bull and for a cow, and what B stands for in it.
_NOTATIONS = [
    (
        "bull bulls black blacks 🐂 ● ⚫ ■ ⬛ 黒",
        "cow cows c white whites w 🐄 🐮 ○ ◯ ⚪ □ ⬜ 白",
        Label.BULL,
    ),
    ("a h hit hits eat eats ヒット イート", "blow blows bite bites ブロー バイト", Label.COW),
    ("exact", "misplaced partial", None),
]
LABELS = {"b": Label.B} | {
    word: label
    for bulls, cows, _ in _NOTATIONS
    for words, label in ((bulls, Label.BULL), (cows, Label.COW))
    for word in words.split()
}
MEANING_OF_B = {word: b for bulls, cows, b in _NOTATIONS if b for word in f"{bulls} {cows}".split()}

NUMBERS = {"no": "0", "zero": "0", "nil": "0"} | {
    word: str(n) for n, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)
}
NOTHING = {"nothing", "none", "miss", "なし"}
EVERYTHING = {"win", "won", "solved", "correct", "正解"}
GUESS_WORDS = {"guess", "guesses", "code", "number", "try", "tried", "attempt", "予想"}
FILLER = GUESS_WORDS | {
    *("and", "has", "had", "have", "got", "get", "gets", "gave", "gives", "is", "was", "with"),
    *("i", "you", "it", "peg", "pegs", "reply", "result", "score", "scored", "feedback", "only"),
}
# Colours that are written with no space between them.
COLOUR_SIGNS = {
    **dict.fromkeys("🔴🟥赤", "red"),
    **dict.fromkeys("🔵🟦青", "blue"),
    **dict.fromkeys("🟢🟩緑", "green"),
    **dict.fromkeys("🟡🟨黄", "yellow"),
    **dict.fromkeys("🟠🟧橙", "orange"),
    **dict.fromkeys("🟣🟪紫", "purple"),
    **dict.fromkeys("🟤🟫茶", "brown"),
    "ピンク": "pink",
    "オレンジ": "orange",
    "水色": "cyan",
    "グレー": "grey",
}

_MARKS = "".join(word for word in [*LABELS, *COLOUR_SIGNS] if not word.isalpha())
_JAPANESE = "|".join(w for w in [*LABELS, *COLOUR_SIGNS] if w.isalpha() and not w.isascii())
_TOKEN = re.compile(rf"[0-9]+|{_JAPANESE}|[^\W\d_]+|[{_MARKS}+]|-(?!>)")
_DATE = (
    r"\b[0-9]{4}[-/.][0-9]{2}[-/.][0-9]{2}t?"
    r"|\b[0-9]{1,2}[-/.][0-9]{1,2}[-/.]20[0-9]{2}\b"
    r"|^\W*[0-9]{1,2}[-/.][0-9]{1,2}[-/.][2-9][0-9]\b"
)
_TIME = r"(?<![0-9])[0-9]{1,2}:[0-5][0-9](:[0-9]{2})?(?![0-9])( ?[ap]m\b)?"
_NUMBERING = r"^\W*((turn|guess|round|row|move|try) #?)?[0-9]{1,2}(\)|[.:] )"
_NOISE = re.compile(f"{_DATE}|{_TIME}|{_NUMBERING}|-+>| (#|//) .*")


def plain(text: str) -> str:
    """Lower case, with ASCII digits and dashes, and nothing invisible."""
    return "".join(map(_plain_character, unicodedata.normalize("NFKC", text).casefold()))


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "Pd" or character == "−":
        return "-"
    return "" if category in ("Cf", "Mn", "Me") else character


def tokens_of(line: str) -> list[str]:
    """Numbers, words and marks. Dates, times, numbering and comments are dropped."""
    line = _NOISE.sub(" ", line)
    if len(re.findall(r"[0-9]\.0+(?![0-9])", line)) >= 2:  # Counts stored as decimals.
        line = re.sub(r"\.0+(?![0-9])", "", line)
    return [COLOUR_SIGNS.get(token, token) for token in _TOKEN.findall(line)]


def without_speaker(line: str) -> str:
    """What was said, in a line such as "Ann: 2 cows"."""
    name, colon, said = _NOISE.sub(" ", line).partition(": ")
    names = _TOKEN.findall(name)
    has_long_label = any(token in LABELS and len(token) > 2 for token in _TOKEN.findall(said))
    is_label = any(token in LABELS and (len(token) > 1 or not has_long_label) for token in names)
    return line if not colon or is_label or any(map(is_number, names)) else said


def is_number(token: str) -> bool:
    return token.isascii() and token.isdigit()
