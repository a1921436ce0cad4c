"""The solver's refusals, as a code for programs and a sentence for people."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext_lazy as _

from solver.engine import refusals

SENTENCES = {
    refusals.SymbolsOutOfRange: _("Choose from %(least)s to %(most)s colours (“symbols”)."),
    refusals.LengthOutOfRange: _("Choose from %(least)s to %(most)s pegs (“length”)."),
    refusals.TooFewSymbols: _(
        "%(length)s different pegs cannot be made from %(symbols)s colours. "
        "Allow repeats, or choose more colours or fewer pegs."
    ),
    refusals.WrongLength: _("A guess needs %(length)s pegs, and this one has %(given)s."),
    refusals.UnknownSymbol: _("“%(symbol)s” is not in this game. Use %(first)s to %(last)s."),
    refusals.RepeatedSymbol: _("%(symbol)s is repeated, and these rules have no repeats."),
    refusals.LeadingZero: _("Under these rules a code never starts with 0."),
    refusals.ImpossibleReply: _(
        "No code gives %(guess)s a reply of %(bulls)s black (bulls) and %(cows)s white (cows)."
    ),
}


class BadInput(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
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
        raise BadInput(error.code, message) from None
