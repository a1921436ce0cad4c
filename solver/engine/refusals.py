"""Named refusals. Pure code raises them with their values, and the Django side words them.

Every app's refusals inherit `Refusal`. It is defined here because the engine is also a library, and
a program that uses it may have a module of its own called `config`.
"""

import re


class Refusal(Exception):
    """Something that was asked for and cannot be done."""

    def __init__(self, **values: object) -> None:
        super().__init__(type(self).__name__)
        self.values = values

    @property
    def code(self) -> str:
        """The name as programs see it: `OutOfTurn` is `out_of_turn`."""
        return re.sub(r"(?<!^)(?=[A-Z])", "_", type(self).__name__).lower()


class SymbolsOutOfRange(Refusal):
    """The rules ask for fewer or more symbols than the engine plays with."""


class LengthOutOfRange(Refusal):
    """The rules ask for a shorter or longer code than the engine plays with."""


class TooFewSymbols(Refusal):
    """A code without repeats needs a symbol for each place."""


class WrongLength(Refusal):
    """A code has too few or too many symbols."""


class UnknownSymbol(Refusal):
    """A code holds a symbol that the rules do not have."""


class RepeatedSymbol(Refusal):
    """A code repeats a symbol where the rules forbid it."""


class LeadingZero(Refusal):
    """A code starts with 0 where the rules forbid it."""


class ImpossibleReply(Refusal):
    """No secret at all gives this reply to this guess."""


class ImpossibleCount(ImpossibleReply):
    """No secret gives this reply, under rules whose reply is a single number."""

    code = "impossible_reply"


class NoSuchRiddle(Refusal):
    """These rules are too small to make a riddle of this level."""


class NotOneAnswer(Refusal):
    """The clues leave no code, or several."""


class NothingFits(Refusal):
    """No code fits the rows, so no guess has a price."""


class WordCountOutOfRange(Refusal):
    """A list has no words, or more than the engine takes."""


class WordLengthOutOfRange(Refusal):
    """A list's words are empty, or longer than the engine takes."""


class UnevenWords(Refusal):
    """Some words in a list differ in length from the most common length."""


class TooManyLetters(Refusal):
    """A list's words have more different letters than the engine takes."""


class NotInList(Refusal):
    """A guess is not one of the list's words."""


class TooManyToList(Refusal):
    """The rules have too many codes to list, so no guess can be suggested or priced."""


class OutOfReach(Refusal):
    """Time ran out before a long puzzle's search found a code or proved that none fits."""


class OnlyUsualRules(Refusal):
    """Books, riddles and play need a usual size, and both bulls and cows in a reply."""


class TooManyTurns(Refusal, ValueError):
    """A strategy has not found some secret in the `most` guesses that it is given."""


class BadTree(Refusal):
    """A strategy's tree cannot be read, or does not find some secret. `why` says which."""
