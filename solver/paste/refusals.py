from solver.engine.refusals import Refusal


class NoReply(Refusal):
    """A guess has no reply."""


class NoGuess(Refusal):
    """A line looks like a row, but has no guess."""


class LostZero(Refusal):
    """A guess is one digit short, as when a spreadsheet drops a leading 0."""


class UnreadableReply(Refusal):
    """What follows a guess is not a reply in any known form."""


class AmbiguousB(Refusal):
    """B is for bulls in "1B2C", and for cows in "1A2B"."""


class AmbiguousCount(Refusal):
    """One bare number could be either count."""


class NoRows(Refusal):
    """There is text, but no game in it."""
