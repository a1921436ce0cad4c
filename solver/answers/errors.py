"""The solver's refusals, as a code for programs and a sentence for people."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import cast

from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from solver.appearance import Appearance
from solver.engine import refusals
from solver.engine.refusals import Refusal
from solver.engine.rules import Row
from solver.engine.slips import Misreading, Reading
from solver.params import NOT_IN_RANGE, NotInRange
from solver.paste import refusals as paste

LONGEST_QUOTE = 80
SENTENCES = {
    NotInRange: NOT_IN_RANGE,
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
    refusals.ImpossibleCount: _("No code gives %(guess)s a reply of %(count)s."),
    refusals.WordCountOutOfRange: _(
        "A list needs from 1 to %(most)s words, and this has %(given)s."
    ),
    refusals.WordLengthOutOfRange: _(
        "A word needs from 1 to %(most)s letters, and these have %(given)s."
    ),
    refusals.UnevenWords: _(
        "Most of the words have %(length)s letters, and these do not: %(words)s"
    ),
    refusals.TooManyLetters: _(
        "The words may use %(most)s different letters, and these use %(given)s."
    ),
    refusals.NotInList: _("“%(word)s” is not in the list of words."),
    refusals.TooManyToList: _(
        "This needs a game of at most %(most)s codes, and without repeats, at most 8 places."
    ),
    refusals.OutOfReach: _(
        "This puzzle is out of reach: in the time allowed, the search found neither a code that "
        "fits nor that there is none."
    ),
    refusals.OnlyUsualRules: _("This needs both counts, 2 to 10 symbols and 2 to 6 places."),
    refusals.TooManyTurns: _("The strategy has not found every secret within %(most)s guesses."),
    refusals.BadTree: _("This is not a whole strategy. %(why)s"),
    paste.NotOneNumber: _("The reply cannot be read. Write one number after the guess."),
    paste.NoReply: _("This guess has no reply."),
    paste.NoGuess: _("This looks like a row, but no guess could be read in it."),
    paste.NoGuessAbove: _("This is a reply, but there is no guess above it."),
    paste.SecondReply: _(
        "This is a reply, but the guess above has one already. "
        "If it takes that one back, remove the first."
    ),
    paste.WrongOuts: _("With the symbols that are absent, the counts must add up to %(length)s."),
    paste.UnclearLead: _(
        "The words before this guess may change it, or the row above. Put the guess first."
    ),
    paste.LostZero: _(
        "The guess has %(given)s digits where %(length)s are needed. "
        "A leading 0 may have been lost, as happens in a spreadsheet."
    ),
    paste.UnreadableReply: _("The reply cannot be read. Write it like “1 bull 2 cows”, or “1 2”."),
    paste.AmbiguousB: _("B could mean bulls or cows."),
    paste.AmbiguousNotation: _("This reply can be read in more than one way."),
    paste.MixedNotations: _("This reply is not written as the others are. Write them all one way."),
    paste.ClueLacksPlace: _(
        "How many are right and in their place, and how many are elsewhere? "
        "This clue does not say both."
    ),
    paste.MayAmend: _("This may change the reply above it. Write that reply whole, on one line."),
    paste.NotInNotation: _("This reply is not written in the notation that was chosen."),
    paste.UnknownColour: _("“%(word)s” is not one of this game’s colours."),
    paste.UnclearName: _("It is not clear where the name ends. Put a colon after it."),
    paste.TwoGames: _(
        "Both players are guessing here. Paste one player’s guesses and their replies."
    ),
    paste.AmbiguousCount: _("One number could be bulls or cows. Write both counts."),
    paste.NoRows: _("No guess was found, here or below. Write a row like “1234 1 2”."),
    paste.NoPlainRows: _("No guess was found, here or below. Write a row like “%(row)s”."),
}

DIGIT_SENTENCES = {
    refusals.TooFewSymbols: _(
        "%(length)s places cannot be filled from %(symbols)s digits with no repeats. "
        "Allow repeats, or choose more digits or fewer places."
    ),
    refusals.WrongLength: _("A code needs %(length)s digits, and this one has %(given)s."),
    refusals.ImpossibleReply: _(
        "No code gives %(guess)s that reply (bulls %(bulls)s, cows %(cows)s)."
    ),
}

# What is wrong with a field, by pydantic's name for it.
FAULTS = {
    "missing": _("“%(name)s” is missing."),
    "int_type": _("“%(name)s” must be a whole number, and not negative."),
    "greater_than_equal": _("“%(name)s” must be a whole number, and not negative."),
    "less_than_equal": _("“%(name)s” must be at most %(most)d."),
    "bool_type": _("“%(name)s” must be true or false."),
    "string_type": _("“%(name)s” must be text."),
    "list_type": _("“%(name)s” must be a list."),
}

READINGS = {
    Misreading.REPEATS: _("The rows would fit if repeats were allowed."),
    Misreading.ONE_MORE_SYMBOL: _("The rows would fit with one more colour."),
    Misreading.LEADING_ZERO: _("The rows would fit if the code could start with 0."),
    Misreading.SWAPPED: _("The rows would fit with black and white swapped throughout."),
    Misreading.TOTAL: _("The rows would fit if the second number is the total of both."),
}
DIGIT_READINGS = {
    Misreading.ONE_MORE_SYMBOL: _("The rows would fit with one more digit to choose from."),
    Misreading.SWAPPED: _("The rows would fit with bulls and cows swapped throughout."),
}


@dataclass(eq=False)
class BadInput(Exception):
    code: str
    sentence: str
    readings: Sequence[Reading] = ()
    refusal: Refusal | None = None
    where: str = ""
    quote: str = ""  # The line of a text that is refused.

    def __str__(self) -> str:
        return self.message

    @property
    def choices(self) -> Mapping[str, Row]:
        """For an ambiguous text, what the refused row would be in each notation that fits."""
        values = self.refusal.values if self.refusal else {}
        return cast(Mapping[str, Row], values.get("choices", {}))

    @property
    def message(self) -> str:
        """The message for the API and the commands, which write every symbol as a digit."""
        others = (str(READINGS[reading.kind]) for reading in self.readings)
        return self._placed(" ".join([self.sentence, *others]))

    def message_in(self, appearance: Appearance, typed: str = "") -> str:
        """The message for a page, in the words and symbols that the page uses.

        A refused symbol that appears in `typed` is quoted as it was typed.
        """
        if self.refusal is None:
            return self._placed(self.sentence)
        values = dict(self.refusal.values)
        for name in values.keys() & {"guess", "symbol", "first", "last"}:
            if name != "symbol" or str(values[name])[0] not in typed:
                values[name] = appearance.spell(str(values[name]))
        sentences = SENTENCES | DIGIT_SENTENCES if appearance.is_digits else SENTENCES
        return self._placed(str(sentences[type(self.refusal)]) % values)

    def _placed(self, message: str) -> str:
        if self.quote:
            line = "".join(c if c.isprintable() else " " for c in self.quote[: LONGEST_QUOTE + 1])
            values = {"message": message, "line": Truncator(line).chars(LONGEST_QUOTE)}
            message = _("%(message)s The line is “%(line)s”.") % values
        placed = _("%(where)s: %(message)s") % {"where": self.where, "message": message}
        return placed if self.where else message


@contextmanager
def worded(where: str = "", quote: str = "") -> Iterator[None]:
    """Turns a `Refusal` raised in the block into a `BadInput`, which has a sentence for people.

    `where` names the place, such as "Row 2". `quote` is the refused line of a text.
    """
    try:
        yield
    except Refusal as refusal:
        sentence = str(SENTENCES[type(refusal)]) % refusal.values
        raise BadInput(refusal.code, sentence, refusal=refusal, where=where, quote=quote) from None
    except BadInput as error:
        error.where, error.quote = where or error.where, quote or error.quote
        raise
