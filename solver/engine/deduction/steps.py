"""What a piece of reasoning is made of."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Mark(NamedTuple):
    """States that a symbol is, or is not, in the code.

    If `place` is given, the mark is about that place only. Places count from 1.
    """

    symbol: str
    place: int | None
    is_in: bool

    def holds_for(self, code: str) -> bool:
        return (self.symbol in (code[self.place - 1] if self.place else code)) == self.is_in


class Kind(StrEnum):
    """The kinds of step, the simplest first. A symbol is "right" if it is a bull or a cow."""

    NO_ZERO_FIRST = "no_zero_first"
    NOTHING_RIGHT = "nothing_right"
    ONLY_SYMBOL = "only_symbol"  # A place has one symbol left.
    ONLY_PLACE = "only_place"  # A symbol known to be in the code has one place left.
    NO_PLACE = "no_place"  # A symbol has no place left.
    CODE_IS_FULL = "code_is_full"  # Every symbol of the code is known.
    JUST_ENOUGH = "just_enough"  # Only as many symbols are left as the code needs.
    NO_BULLS = "no_bulls"
    NEEDS_ALL = "needs_all"  # A clue has only as many symbols left as it has right.
    ALL_FOUND = "all_found"  # A clue's right symbols are all known.
    # A clue has just as many possible bulls left as its reply has bulls.
    BULLS_NEEDED = "bulls_needed"
    BULLS_FOUND = "bulls_found"  # A clue's bulls are all known.
    # A clue with no cows and a clue with no bulls have a symbol in the same place, so it is out.
    DISAGREE = "disagree"
    NO_COWS = "no_cows"  # In a clue with no cows, a symbol is where the clue has it, or nowhere.
    # A clue would have too few right without a symbol that it repeats.
    CANNOT_SPARE = "cannot_spare"
    REST_FOUND = "rest_found"  # The code's symbols outside a clue are all known.
    REST_NEEDED = "rest_needed"  # Just enough symbols are left outside a clue to fill the code.
    COVER = "cover"  # Two clues with no symbol in common account for the whole code.
    COMPARE = "compare"  # One clue has more right than another by the largest possible margin.
    SUPPOSE = "suppose"


class Level(StrEnum):
    EASY = "easy"  # What each clue says of its own symbols is enough.
    MEDIUM = "medium"  # Needs counting the symbols outside a clue, or across two clues.
    HARD = "hard"  # Needs a supposition.


class Fault(StrEnum):
    """The kinds of contradiction that a supposition can lead to."""

    TOO_MANY_RIGHT = "too_many_right"
    TOO_FEW_RIGHT = "too_few_right"
    TOO_MANY_BULLS = "too_many_bulls"
    TOO_FEW_BULLS = "too_few_bulls"
    EMPTY_PLACE = "empty_place"
    NOWHERE_TO_GO = "nowhere_to_go"
    TOO_MANY_SYMBOLS = "too_many_symbols"
    TOO_FEW_SYMBOLS = "too_few_symbols"


class Break(NamedTuple):
    fault: Fault
    clue: int | None = None
    about: str = ""  # The symbols or the place at fault.


@dataclass(frozen=True)
class Step:
    """One deduction: `marks` follow from `clues` (counting from 1) and from the earlier steps."""

    kind: Kind
    clues: tuple[int, ...]
    marks: tuple[Mark, ...]
    about: str = ""  # The symbols that its reason rests on.
    # For COMPARE: the symbols that only the second clue has. `about` has those of only the first.
    against: str = ""
    # For SUPPOSE: supposing the opposite of the step's one mark leads through the steps in
    # `leads_to` to the contradiction in `breaks`.
    leads_to: tuple["Step", ...] = ()
    breaks: Break | None = None
    # Earlier marks that the step needs, beyond what `about` states.
    relies_on: tuple[Mark, ...] = ()
