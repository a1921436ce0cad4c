"""The engine's refusals. It raises them with their values, and the Django side words them."""

from config.web.refusal import Refusal as Refusal  # Released under this path too.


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


class NoSuchRiddle(Refusal):
    """These rules are too small to make a riddle of this level."""


class NotOneAnswer(Refusal):
    """The clues leave no code, or several."""
