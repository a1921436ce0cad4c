"""What a piece of reasoning is made of."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Mark(NamedTuple):
    """A symbol is, or is not, in the code; or with a place, which counts from 1, in that place."""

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
    ONLY_PLACE = "only_place"  # A symbol that is in has one place left.
    NO_PLACE = "no_place"  # A symbol has none.
    CODE_IS_FULL = "code_is_full"  # Every symbol of the code is known.
    JUST_ENOUGH = "just_enough"  # Only as many symbols are left as the code needs.
    NO_BULLS = "no_bulls"
    NEEDS_ALL = "needs_all"  # A clue has only as many symbols left as it has right.
    ALL_FOUND = "all_found"  # A clue's right symbols are all known.
    BULLS_NEEDED = "bulls_needed"  # Only as many of a clue's symbols can be bulls as it has bulls.
    BULLS_FOUND = "bulls_found"  # A clue's bulls are all known.
    DISAGREE = "disagree"  # A clue with no cows and one with no bulls put a symbol in one place.
    NO_COWS = "no_cows"  # So a symbol is where the clue has it, or nowhere.
    CANNOT_SPARE = "cannot_spare"  # Without a symbol that it repeats, a clue falls short.
    REST_FOUND = "rest_found"  # The symbols that the code has besides a clue's are all known.
    REST_NEEDED = "rest_needed"  # Only as many are left outside a clue as the code needs.
    COVER = "cover"  # Two clues with no symbol in common account for the whole code.
    COMPARE = "compare"  # Two clues differ in their counts by all that they can.
    SUPPOSE = "suppose"


class Level(StrEnum):
    EASY = "easy"  # What each clue says of its own symbols is enough.
    MEDIUM = "medium"  # It needs counting beyond a clue, or across two.
    HARD = "hard"  # It needs supposing.


class Fault(StrEnum):
    """How a supposition breaks."""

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
    """`marks` follow from the clues named, which count from 1, and from the steps before."""

    kind: Kind
    clues: tuple[int, ...]
    marks: tuple[Mark, ...]
    about: str = ""  # The symbols that its reason rests on.
    against: str = ""  # In comparing, `about` is what only the first clue has, and this the second.
    # To suppose the opposite of its one mark leads by these steps to this break.
    leads_to: tuple["Step", ...] = ()
    breaks: Break | None = None
    relies_on: tuple[Mark, ...] = ()  # Earlier marks that it needs, and `about` does not state.
