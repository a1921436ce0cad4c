"""A riddle's clues and steps, in words."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from solver.claims import CONCLUDED, KNOWN, STATED, SUPPOSED, Claim, Form, Sentences, claims_in
from solver.engine.deduction import Kind, Level, Mark, Step
from solver.engine.deduction.steps import Break, Fault
from solver.engine.rules import Reply, Row

LEVELS = {
    Level.EASY: pgettext_lazy("riddle", "Easy"),
    Level.MEDIUM: pgettext_lazy("riddle", "Medium"),
    Level.HARD: pgettext_lazy("riddle", "Hard"),
}
NO_SUCH_RIDDLE = _("These rules have no riddle of that level. Try another level, or more symbols.")
PLACES = (_("first"), _("second"), _("third"), _("fourth"), _("fifth"), _("sixth"))
COUNTS = (
    pgettext_lazy("a count", "none"),
    pgettext_lazy("a count", "one"),
    pgettext_lazy("a count", "two"),
    pgettext_lazy("a count", "three"),
    pgettext_lazy("a count", "four"),
    pgettext_lazy("a count", "five"),
    pgettext_lazy("a count", "six"),
)

REASONS = {
    Kind.NO_ZERO_FIRST: _("Under these rules a code never starts with 0."),
    Kind.NOTHING_RIGHT: _("Nothing in clue %(clue)s is right."),
    Kind.ONLY_SYMBOL: _("Nothing else can be %(place)s."),
    Kind.ONLY_PLACE: _("%(symbols)s is in the code, and has one place left."),
    Kind.NO_PLACE: _("No place is left for %(symbols)s."),
    Kind.CODE_IS_FULL: _("%(symbols)s fill the code."),
    Kind.JUST_ENOUGH: _("Only %(symbols)s are left to fill the code."),
    Kind.NO_BULLS: _("Nothing in clue %(clue)s is in its place."),
    Kind.NEEDS_ALL: _("Clue %(clue)s has %(right)s right, which can only be %(symbols)s."),
    Kind.ALL_FOUND: _("Clue %(clue)s has only %(right)s right, and we know which: %(symbols)s."),
    Kind.BULLS_NEEDED: _("Clue %(clue)s has %(bulls)s in place, which can only be %(symbols)s."),
    Kind.BULLS_FOUND: _(
        "Clue %(clue)s has only %(bulls)s in place, and we know which: %(symbols)s."
    ),
    Kind.DISAGREE: _(
        "Clues %(clue)s and %(other)s have %(symbols)s in the same spot. Whatever is right in "
        "clue %(clue)s is in its place, but nothing in clue %(other)s is."
    ),
    Kind.NO_COWS: _(
        "Whatever is right in clue %(clue)s is in its place, and %(symbols)s cannot stand there."
    ),
    Kind.CANNOT_SPARE: _("Without %(symbols)s, clue %(clue)s could not have %(right)s right."),
    Kind.REST_FOUND: _(
        "Clue %(clue)s has %(right)s right, and we know the rest of the code: %(symbols)s."
    ),
    Kind.REST_NEEDED: _(
        "Clue %(clue)s has only %(right)s right, and all that is left for the rest of the code "
        "is %(symbols)s."
    ),
    Kind.COVER: _(
        "Clues %(clue)s and %(other)s share nothing that can be right, and have %(together)s "
        "right between them. With %(symbols)s, that is the whole code."
    ),
    Kind.COMPARE: _(
        "Leaving out what cannot be right, clue %(clue)s is clue %(other)s with %(symbols)s in "
        "place of %(others)s. Clue %(clue)s has %(right)s right, and clue %(other)s has "
        "%(other_right)s."
    ),
}
# Used in place of `REASONS` when a step has no symbols to name.
BARE_REASONS = {
    Kind.REST_FOUND: _("Clue %(clue)s has %(right)s right, and that is the whole code."),
    Kind.COVER: _(
        "Clues %(clue)s and %(other)s share nothing that can be right, and have %(together)s "
        "right between them. That is the whole code."
    ),
}
ONE_HAS_MORE = _(
    "Leaving out what cannot be right, clue %(clue)s is clue %(other)s with %(symbols)s added. "
    "Clue %(clue)s has %(right)s right, and clue %(other)s has %(other_right)s."
)
NO_COWS_PLACES = _("Whatever is right in clue %(clue)s is in its place, %(symbols)s included.")

FAULTS = {
    Fault.TOO_MANY_RIGHT: _("But then clue %(clue)s would have too many right: %(symbols)s."),
    Fault.TOO_FEW_RIGHT: _(
        "But clue %(clue)s has %(right)s right, and then at most %(symbols)s could be."
    ),
    Fault.TOO_MANY_BULLS: _("But then clue %(clue)s would have too many in place: %(symbols)s."),
    Fault.TOO_FEW_BULLS: _("But then clue %(clue)s could not have %(bulls)s in place."),
    Fault.EMPTY_PLACE: _("But then nothing could be %(place)s."),
    Fault.NOWHERE_TO_GO: _("But then no place would be left for %(symbols)s."),
    Fault.TOO_MANY_SYMBOLS: _("But then the code would have to hold all of %(symbols)s."),
    Fault.TOO_FEW_SYMBOLS: _("But then too little would be left to fill the code."),
}
NONE_RIGHT = _("But then nothing in clue %(clue)s could be right.")
# These steps count a symbol's copies. With repeats, the count can settle a symbol's places.
COUNTS_COPIES = {
    *(Kind.CODE_IS_FULL, Kind.JUST_ENOUGH, Kind.NEEDS_ALL, Kind.ALL_FOUND),
    *(Kind.REST_FOUND, Kind.REST_NEEDED, Kind.COVER, Kind.COMPARE),
}


def clue_in_words(row: Row | Reply) -> str:
    counts = {"bulls": _count(row.bulls), "cows": _count(row.cows)}
    if row.bulls and row.cows:
        words = gettext("%(bulls)s in place, and %(cows)s in the wrong place")
    elif row.bulls:
        words = ngettext(
            "%(bulls)s is right, and in its place",
            "%(bulls)s are right, and in their places",
            row.bulls,
        )
    elif row.cows:
        words = ngettext(
            "%(cows)s is right, but in the wrong place",
            "%(cows)s are right, but in the wrong places",
            row.cows,
        )
    else:
        words = gettext("Nothing is right")
    return str(capfirst(words % counts))


@dataclass(frozen=True)
class Teller:
    rows: Sequence[Row]
    draw: Callable[[str], str] = str  # How a symbol is written.
    numbers: Sequence[int] = ()  # What the reader calls each row, if not 1, 2, 3.

    def number(self, clue: int) -> int:
        return self.numbers[clue - 1] if self.numbers else clue

    def tell(self, step: Step) -> list[str]:
        """A step in words, usually as one paragraph.

        A supposition takes several: what is supposed, each step that follows from it, and the
        contradiction that they reach.
        """
        first, *more = claims_in(step.marks, step.kind in COUNTS_COPIES)
        so = [*self._say(CONCLUDED, [first]), *self._say(STATED, more)]
        if step.breaks is None:
            known = self._say(KNOWN, claims_in(step.relies_on))
            return [_run_on(*known, self._reason(step), *so)]
        supposed = [mark._replace(is_in=not mark.is_in) for mark in step.marks]
        return [
            self.claim(supposed, sentences=SUPPOSED),
            *(paragraph for inner in step.leads_to for paragraph in self.tell(inner)),
            _run_on(self._fault(step.breaks), *so),
        ]

    def claim(
        self, marks: Iterable[Mark], by_count: bool = False, sentences: Sentences = STATED
    ) -> str:
        return _run_on(*self._say(sentences, claims_in(marks, by_count)))

    def _say(self, sentences: Sentences, claims: Iterable[Claim]) -> Iterator[str]:
        for form, symbols, places in claims:
            names = [str(PLACES[place - 1]) for place in places]
            last = pgettext("after not", "%(most)s or %(last)s") if form is Form.NOT_AT else ""
            yield sentences[form] % {
                "n": len(symbols),
                "symbols": self._symbols(symbols),
                "places": _listed(names, last),
            }

    def _reason(self, step: Step) -> str:
        words, clues, about = REASONS[step.kind], step.clues, step.about
        if step.kind is Kind.NO_COWS and step.marks[0].is_in:
            words = NO_COWS_PLACES
        elif step.kind is Kind.COMPARE and not (about and step.against):
            words, clues, about = (
                ONE_HAS_MORE,
                clues if about else clues[::-1],
                about or step.against,
            )
        elif not about:
            words = BARE_REASONS.get(step.kind, words)
        values = self._values(clues, about, step.marks[0].place)
        return str(words) % (values | {"others": self._symbols(step.against)})

    def _fault(self, broken: Break) -> str:
        place = int(broken.about) if broken.fault is Fault.EMPTY_PLACE else None
        values = self._values([broken.clue] if broken.clue else [], broken.about, place)
        is_bare = broken.fault is Fault.TOO_FEW_RIGHT and not broken.about
        return str(NONE_RIGHT if is_bare else FAULTS[broken.fault]) % values

    def _values(self, clues: Sequence[int], symbols: str, place: int | None) -> dict[str, object]:
        values: dict[str, object] = {
            "symbols": self._symbols(symbols),
            "place": PLACES[(place or 1) - 1],
        }
        if clues:
            row, other = self.rows[clues[0] - 1], self.rows[clues[-1] - 1]
            values |= {
                "clue": self.number(clues[0]),
                "other": self.number(clues[-1]),
                "bulls": _count(row.bulls),
                "right": _count(sum(row.reply)),
                "other_right": _count(sum(other.reply)),
                "together": _count(sum(row.reply) + sum(other.reply)),
            }
        return values

    def _symbols(self, symbols: Iterable[str]) -> str:
        several = pgettext("copies of a symbol", "%(count)s %(symbol)ss")
        return _listed(
            [
                (several if count > 1 else "%(symbol)s")
                % {"count": _count(count), "symbol": self.draw(symbol)}
                for symbol, count in Counter(symbols).items()
            ]
        )


def _count(number: int) -> str:
    """A count as a word, such as "two", so that it is not taken for a digit of the code."""
    return str(COUNTS[number] if number < len(COUNTS) else number)


def _run_on(*sentences: str) -> str:
    """Sentences as one paragraph. Chinese and Japanese put no space between them."""
    both = pgettext("two sentences", "%(first)s %(second)s")
    return reduce(lambda first, second: both % {"first": first, "second": second}, sentences)


def _listed(items: Sequence[str], pattern: str = "") -> str:
    if len(items) < 2:
        return "".join(items)
    most = pgettext("in a list", ", ").join(items[:-1])
    return (pattern or gettext("%(most)s and %(last)s")) % {"most": most, "last": items[-1]}
