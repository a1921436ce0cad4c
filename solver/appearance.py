"""How the solver's page draws symbols."""

from dataclasses import dataclass
from enum import StrEnum

from django.db import models
from django.utils.translation import gettext_lazy as _

from solver.engine.rules import BULLS_AND_COWS, KEY_ORDER, LETTERS, Code, Rules, as_code


class Colour(models.TextChoices):
    """The peg colours. By default, the first ten go to the symbols 1 to 9 and 0, in order."""

    RED = "red", _("red")
    BLUE = "blue", _("blue")
    GREEN = "green", _("green")
    YELLOW = "yellow", _("yellow")
    ORANGE = "orange", _("orange")
    PURPLE = "purple", _("purple")
    PINK = "pink", _("pink")
    BROWN = "brown", _("brown")
    CYAN = "cyan", _("cyan")
    GREY = "grey", _("grey")
    BLACK = "black", _("black")
    WHITE = "white", _("white")
    BLANK = "blank", _("blank")


class SymbolStyle(StrEnum):
    COLOURS = "colours"
    DIGITS = "digits"
    LETTERS = "letters"


PALETTE = tuple(Colour)[: len(KEY_ORDER)]


def usual_style(rules: Rules) -> SymbolStyle:
    is_digits = rules.symbols == BULLS_AND_COWS.symbols and not rules.repeats
    return SymbolStyle.DIGITS if is_digits else SymbolStyle.COLOURS


@dataclass(frozen=True)
class Appearance:
    style: SymbolStyle
    palette: tuple[Colour, ...] = PALETTE

    @property
    def is_digits(self) -> bool:
        return self.style is SymbolStyle.DIGITS

    def spell(self, code: Code) -> str:
        is_lettered = self.style is SymbolStyle.LETTERS
        return code.translate(str.maketrans(KEY_ORDER, LETTERS)) if is_lettered else code

    def colour(self, symbol: str) -> Colour | None:
        return self.palette[KEY_ORDER.index(symbol)] if self.style is SymbolStyle.COLOURS else None

    def name(self, symbol: str) -> str:
        """What a screen reader says for a symbol, such as "1 red"."""
        colour = self.colour(symbol)
        return f"{symbol} {colour.label}" if colour else self.spell(symbol)

    def read(self, typed: str) -> Code:
        return as_code(typed).upper().translate(str.maketrans(LETTERS, KEY_ORDER))

    @property
    def symbols_by_name(self) -> dict[str, str]:
        """The symbol for each colour's name, in English and in the user's language.

        A colour that the palette gives to several symbols is left out, since it is ambiguous.
        """
        names = {
            name: symbol
            for symbol, colour in zip(KEY_ORDER, self.palette, strict=True)
            for name in (colour.value, str(colour.label))
            if self.palette.count(colour) == 1
        }
        return names | ({"gray": names["grey"]} if "grey" in names else {})
