"""What a code is, and how a guess is scored."""

import math
import unicodedata
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeAlias

from solver.engine import refusals

Code: TypeAlias = str

SYMBOL_COUNTS = range(2, 11)
LENGTHS = range(3, 7)
# Symbols in the order of a keyboard, and the letters that may stand for them.
KEY_ORDER = "1234567890"
LETTERS = "ABCDEFGHIJ"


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

    def __post_init__(self) -> None:
        if self.symbols not in SYMBOL_COUNTS:
            raise refusals.SymbolsOutOfRange(least=SYMBOL_COUNTS[0], most=SYMBOL_COUNTS[-1])
        if self.length not in LENGTHS:
            raise refusals.LengthOutOfRange(least=LENGTHS[0], most=LENGTHS[-1])
        if not self.repeats and self.length > self.symbols:
            raise refusals.TooFewSymbols(length=self.length, symbols=self.symbols)

    @property
    def alphabet(self) -> str:
        return "0123456789" if self.symbols == 10 else "123456789"[: self.symbols]

    @property
    def bars_zero(self) -> bool:
        """Whether 0 is a symbol, and yet may not come first."""
        return not self.leading_zero and "0" in self.alphabet

    @property
    def total(self) -> int:
        count: int = (
            self.symbols**self.length if self.repeats else math.perm(self.symbols, self.length)
        )
        return count - count // self.symbols if self.bars_zero else count

    def check_symbols(self, code: Code) -> None:
        """Refuse what cannot be laid on the board at all."""
        if unknown := [symbol for symbol in code if symbol not in self.alphabet]:
            raise refusals.UnknownSymbol(
                symbol=", ".join(map(_printable, list(dict.fromkeys(unknown))[:6])),
                first=self.alphabet[0],
                last=self.alphabet[-1],
            )
        if len(code) != self.length:
            raise refusals.WrongLength(given=len(code), length=self.length)

    def check(self, code: Code) -> None:
        """Refuse what could not be the secret."""
        self.check_symbols(code)
        if not self.repeats and (repeated := [s for s in code if code.count(s) > 1]):
            raise refusals.RepeatedSymbol(symbol=repeated[0])
        if self.bars_zero and code[0] == "0":
            raise refusals.LeadingZero

    def draw(self, random: Random) -> Code:
        """Any legal code, each as likely as the next."""
        while True:
            pick = random.choices if self.repeats else random.sample
            code = "".join(pick(self.alphabet, k=self.length))
            if not (self.bars_zero and code[0] == "0"):
                return code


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


def _printable(symbol: str) -> str:
    return symbol if symbol.isprintable() else f"U+{ord(symbol):04X}"
