from solver.engine.refusals import Refusal


class BadLine(Exception):
    """The line for which a text is refused: its number, counting from 1, and its `text`."""

    def __init__(self, line: int, refusal: Refusal) -> None:
        self.line = line
        self.refusal = refusal
        self.text = ""


class NoReply(Refusal):
    """A guess has no reply."""


class NoGuess(Refusal):
    """A line looks like a row, but has no guess."""


class NoGuessAbove(NoGuess):
    """A reply comes before any guess."""

    code = "no_guess"


class SecondReply(NoGuess):
    """A reply follows a guess that already has a reply."""

    code = "no_guess"


class LostZero(Refusal):
    """A guess is one digit short, as when a spreadsheet drops a leading 0."""


class UnreadableReply(Refusal):
    """What follows a guess is not a reply in any known form."""


class NotOneNumber(UnreadableReply):
    """These rules reply with one number, and what follows a guess is not one number."""

    code = "unreadable_reply"


class WrongOuts(UnreadableReply):
    """A count of absent symbols does not agree with the other counts."""

    code = "unreadable_reply"


class UnclearLead(UnreadableReply):
    """What comes before a guess may deny it, or be part of a reply."""

    code = "unreadable_reply"


class AmbiguousNotation(Refusal):
    """Several notations fit, and give different rows. `choices` has the disputed row in each."""


class AmbiguousB(AmbiguousNotation):
    """B is for bulls in "1B2C", and for cows in "1A2B"."""


class AmbiguousCount(Refusal):
    """One bare number could be either count."""


class NoRows(Refusal):
    """There is text, but no game in it."""


class NoPlainRows(NoRows):
    """`NoRows` for a game that `plain_rows` reads. `row` is an example that suits its rules."""

    code = "no_rows"


class MixedNotations(Refusal):
    """A reply is in another notation than the rest, and could then be misread."""


class ClueLacksPlace(Refusal):
    """A clue says how many are right, but not where; or where, but not how many."""


class UnknownColour(Refusal):
    """A guess is written in colours, and one of its words is not a colour."""


class TwoGames(Refusal):
    """Both speakers guess, and both answer."""


class UnclearName(Refusal):
    """A word could be the end of the speaker's name, or the start of their reply."""


class MayAmend(Refusal):
    """A line that is not understood may add to the reply above it, or take it back."""


class NotInNotation(Refusal):
    """A reply does not fit the notation that was named."""
