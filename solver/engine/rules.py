"""What a code is, and how a guess is scored."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeAlias

from solver.engine import refusals

Code: TypeAlias = str

# The usual sizes, which can be played on the site and which the fastest kernels take.
SYMBOL_COUNTS = range(2, 11)
LENGTHS = range(2, 7)
# The full range of sizes that the solver accepts.
ANY_SYMBOL_COUNT, ANY_LENGTH = range(2, 17), range(2, 21)
# With more codes than this, the solver only looks for some codes that fit.
MOST_LISTED = 100_000_000
MOST_WORDS, LONGEST_WORD, MOST_LETTERS = 20_000, 16, 4_000
# Symbols in the order of a keyboard, and the letters that may stand for them.
KEY_ORDER = "1234567890"
LETTERS = "ABCDEFGHIJ"


class Told(StrEnum):
    """What a reply tells."""

    BOTH = "both"
    BULLS = "bulls"  # Only the bulls. A row's cows are then 0.
    # Only the sum of bulls and cows. A row stores the sum as cows, since it says nothing of places.
    TOTAL = "total"


class Reply(NamedTuple):
    bulls: int
    cows: int


class Row(NamedTuple):
    guess: Code
    bulls: int
    cows: int

    @property
    def reply(self) -> Reply:
        return Reply(self.bulls, self.cows)

    @property
    def wins(self) -> bool:
        return self.bulls == len(self.guess)


@dataclass(frozen=True)
class Rules:
    symbols: int
    length: int
    repeats: bool
    leading_zero: bool = True
    reply: Told = Told.BOTH
    # If this is not empty, these words are the only codes. See `of_words`.
    words: tuple[Code, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "reply", Told(self.reply))
        if self.words:
            return
        if self.symbols not in ANY_SYMBOL_COUNT:
            raise refusals.SymbolsOutOfRange(least=ANY_SYMBOL_COUNT[0], most=ANY_SYMBOL_COUNT[-1])
        if self.length not in ANY_LENGTH:
            raise refusals.LengthOutOfRange(least=ANY_LENGTH[0], most=ANY_LENGTH[-1])
        if not self.repeats and self.length > self.symbols:
            raise refusals.TooFewSymbols(length=self.length, symbols=self.symbols)

    @classmethod
    def of_words(cls, words: Iterable[str], reply: Told = Told.BOTH) -> "Rules":
        """Rules whose only codes are these words.

        Letter case is ignored. A word that is listed twice keeps its first spelling.
        """
        if isinstance(words, str):
            raise TypeError("The words must be a list, and this is one text.")
        words, spellings = list(map(_as_word, words)), dict[str, Code]()
        is_turkish = _is_turkish(words)
        for word in words:
            spellings.setdefault(folded(word, is_turkish), word)
        if not 1 <= len(spellings) <= MOST_WORDS:
            raise refusals.WordCountOutOfRange(given=len(spellings), most=MOST_WORDS)
        ((length, _count),) = Counter(map(len, spellings)).most_common(1)
        if odd := [word for word in spellings.values() if len(word) != length]:
            named = ", ".join("".join(map(_printable, word[:30])) for word in odd[:10])
            raise refusals.UnevenWords(words=named + ", …" * (len(odd) > 10), length=length)
        if not 1 <= length <= LONGEST_WORD:
            raise refusals.WordLengthOutOfRange(given=length, most=LONGEST_WORD)
        if (letters := len(set("".join(spellings)))) > MOST_LETTERS:
            raise refusals.TooManyLetters(given=letters, most=MOST_LETTERS)
        return cls(
            letters, length, True, True, reply, tuple(map(spellings.__getitem__, sorted(spellings)))
        )

    @cached_property
    def alphabet(self) -> str:
        if self.words:
            return "".join(sorted(set(self.fold("".join(self.words)))))
        return (
            "0123456789ABCDEF"[: self.symbols]
            if self.symbols >= 10
            else "123456789"[: self.symbols]
        )

    @cached_property
    def is_usual(self) -> bool:
        """Whether the fastest kernels apply: a usual size, both counts in a reply, no word list."""
        is_usual_size = self.symbols in SYMBOL_COUNTS and self.length in LENGTHS
        return is_usual_size and self.reply is Told.BOTH and not self.words

    @property
    def can_be_listed(self) -> bool:
        """Whether every code can be held in a `CodeSet`.

        A `CodeSet` pairs the two halves of each code. Without repeats, a long code has too many
        pairs of halves to check for a shared symbol.
        """
        return self.total <= MOST_LISTED and (self.repeats or self.length <= 8)

    @property
    def bars_zero(self) -> bool:
        """Whether 0 is a symbol, and yet may not come first."""
        return not self.leading_zero and "0" in self.alphabet

    @property
    def total(self) -> int:
        if self.words:
            return len(self.words)
        count: int = (
            self.symbols**self.length if self.repeats else math.perm(self.symbols, self.length)
        )
        return count - count // self.symbols if self.bars_zero else count

    @cached_property
    def _spellings(self) -> dict[str, Code]:
        return {self.fold(word): word for word in self.words}

    @cached_property
    def _is_turkish(self) -> bool:
        return _is_turkish(self.words)

    def fold(self, code: str) -> str:
        """The code in capitals, which is how `alphabet` holds letters."""
        return folded(code, self._is_turkish)

    def spell(self, typed: str) -> Code:
        """A typed code as these rules write it, whatever its letter case."""
        if self.words:
            return self._spellings.get(self.fold(word := _as_word(typed)), word)
        return folded(as_code(typed)) if self.symbols > 10 else as_code(typed)

    def row_of(self, guess: Code, count: int) -> Row:
        """The row for a guess, under rules whose reply is a single number."""
        return Row(guess, count, 0) if self.reply is Told.BULLS else Row(guess, 0, count)

    def reply_to(self, secret: Code, guess: Code) -> Reply:
        """The reply that the guesser is given. A win is always told, whatever the kind of reply."""
        bulls, cows = score(self.fold(secret), self.fold(guess))
        if self.reply is Told.BOTH or bulls == self.length:
            return Reply(bulls, cows)
        return Reply(bulls, 0) if self.reply is Told.BULLS else Reply(0, bulls + cows)

    def check_symbols(self, code: Code) -> None:
        """Refuse a code with an unknown symbol or the wrong length, or a word not in the list."""
        if self.words:
            if self.fold(code) not in self._spellings:
                raise refusals.NotInList(word="".join(map(_printable, code[:30])))
            return
        if unknown := [symbol for symbol in code if symbol not in self.alphabet]:
            raise refusals.UnknownSymbol(
                symbol=", ".join(map(_printable, list(dict.fromkeys(unknown))[:6])),
                first=self.alphabet[0],
                last=self.alphabet[-1],
            )
        if len(code) != self.length:
            raise refusals.WrongLength(given=len(code), length=self.length)

    def check(self, code: Code) -> None:
        """Refuse a code that could not be the secret."""
        self.check_symbols(code)
        if not self.repeats and (repeated := [s for s in code if code.count(s) > 1]):
            raise refusals.RepeatedSymbol(symbol=repeated[0])
        if self.bars_zero and code[0] == "0":
            raise refusals.LeadingZero

    def draw(self, random: Random) -> Code:
        """A random legal code. Every code is equally likely."""
        while not self.words:
            pick = random.choices if self.repeats else random.sample
            code = "".join(pick(self.alphabet, k=self.length))
            if not (self.bars_zero and code[0] == "0"):
                return code
        return random.choice(self.words)


CLASSIC = Rules(symbols=6, length=4, repeats=True)
BULLS_AND_COWS = Rules(symbols=10, length=4, repeats=False)


def score(secret: Code, guess: Code) -> Reply:
    bulls = sum(hidden == tried for hidden, tried in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return Reply(bulls, shared - bulls)


def row_for(secret: Code, guess: Code) -> Row:
    return Row(guess, *score(secret, guess))


def as_code(typed: str) -> Code:
    """A code as people type it: spaces are dropped and full-width digits become plain."""
    return "".join(unicodedata.normalize("NFKC", typed).split())


def legible(text: str) -> str:
    """The text with its letters and apostrophes in plain forms, and no invisible characters."""
    if text.isascii():
        return text
    text = "".join(each for each in text if unicodedata.category(each) != "Cf")
    # Normalising takes quadratic time on a run of accents, so the text is normalised in pieces. A
    # piece can be longer than any word, so no word is cut.
    text = re.sub(r"\s?\S{1,256}|\s", lambda piece: unicodedata.normalize("NFKC", piece[0]), text)
    text = text.replace("’", "'")
    # Normalising cuts the Thai and the Lao vowel AM in two, which would lengthen a word.
    return text.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")


def _as_word(typed: str) -> Code:
    return "".join(legible(typed).split())


def _is_turkish(words: Iterable[str]) -> bool:
    """Whether the words use Turkish letters, where the capital of i is İ and that of ı is I."""
    return any("ı" in word or "İ" in word for word in words)


def folded(code: str, is_turkish: bool = False) -> str:
    """The code in capitals. Its length never changes, so ß does not become SS."""
    if code.isascii() and not is_turkish:
        return code.upper()
    code = (code.replace("i", "İ") if is_turkish else code).replace("ẞ", "ß")
    capitals = code.upper()
    if len(capitals) == len(code):
        return capitals
    return "".join(each.upper() if len(each.upper()) == 1 else each for each in code)


def _printable(symbol: str) -> str:
    return symbol if symbol.isprintable() else f"U+{ord(symbol):04X}"
