"""The solver's refusals, as a code for programs and a sentence for people."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.utils.translation import gettext_lazy as _

from solver.engine import refusals
from solver.engine.slips import Misreading, Reading
from solver.paste import refusals as paste

SENTENCES = {
    refusals.SymbolsOutOfRange: _("Choose from %(least)s to %(most)s colours (“symbols”)."),
    refusals.LengthOutOfRange: _("Choose from %(least)s to %(most)s pegs (“length”)."),
    refusals.TooFewSymbols: _(
        "%(length)s different pegs cannot be made from %(symbols)s colours. "
        "Allow repeats, or choose more colours or fewer pegs."
    ),
    refusals.WrongLength: _("A code needs %(length)s pegs, and this one has %(given)s."),
    refusals.UnknownSymbol: _("“%(symbol)s” is not in this game. Use %(first)s to %(last)s."),
    refusals.RepeatedSymbol: _("%(symbol)s is repeated, and these rules have no repeats."),
    refusals.LeadingZero: _("Under these rules a code never starts with 0."),
    refusals.ImpossibleReply: _(
        "No code gives %(guess)s a reply of %(bulls)s black (bulls) and %(cows)s white (cows)."
    ),
    paste.NoReply: _("This guess has no reply."),
    paste.NoGuess: _("This looks like a row, but no guess could be read in it."),
    paste.LostZero: _(
        "The guess has %(given)s digits where %(length)s are needed. "
        "A leading 0 may have been lost, as happens in a spreadsheet."
    ),
    paste.UnreadableReply: _("The reply cannot be read. Write it like “1 bull 2 cows”, or “1 2”."),
    paste.AmbiguousB: _("B could mean bulls or cows. Write both counts, like 1A2B or 1B2C."),
    paste.AmbiguousCount: _("One number could be bulls or cows. Write both counts."),
    paste.NoRows: _("No guess was found, here or below. Write a row like “1234 1 2”."),
}

READINGS = {
    Misreading.REPEATS: _("The rows would fit if repeats were allowed."),
    Misreading.ONE_MORE_SYMBOL: _("The rows would fit with one more colour."),
    Misreading.LEADING_ZERO: _("The rows would fit if the code could start with 0."),
    Misreading.SWAPPED: _("The rows would fit with black and white swapped throughout."),
    Misreading.TOTAL: _("The rows would fit if the second number is the total of both."),
}


class BadInput(Exception):
    def __init__(self, code: str, message: str, readings: Sequence[Reading] = ()) -> None:
        super().__init__(message)
        self.readings = readings
        self.code = code
        self.message = message


@contextmanager
def worded(where: str = "") -> Iterator[None]:
    """Word whatever is refused inside, and say `where` it was, such as "Row 2"."""
    try:
        try:
            yield
        except refusals.Refusal as refusal:
            raise BadInput(refusal.code, str(SENTENCES[type(refusal)]) % refusal.values) from None
    except BadInput as error:
        if not where:
            raise
        message = _("%(where)s: %(message)s") % {"where": where, "message": error.message}
        raise BadInput(error.code, message, error.readings) from None
