"""A setup: the rules, digits or colours, a guess limit, and whether play is strict."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache

from solver.engine.rules import Rules


class Style(StrEnum):
    DIGITS = "digits"
    COLOURS = "colours"


@dataclass(frozen=True)
class Setup:
    rules: Rules
    style: Style = Style.DIGITS
    limit: int | None = None  # The most guesses that a board may take.
    strict: bool = False  # A guess must fit every earlier row.

    @property
    def is_colours(self) -> bool:
        return self.style is Style.COLOURS

    @cached_property
    def key(self) -> str:
        """The setup as stored: `6x4,colours,repeats,limit=10`. Equal setups have equal keys."""
        rules = self.rules
        options = {
            "repeats": rules.repeats,
            "nonzero": not rules.leading_zero,
            f"limit={self.limit}": self.limit,
            "strict": self.strict,
        }
        chosen = [name for name, is_on in options.items() if is_on]
        return ",".join([f"{rules.symbols}x{rules.length}", self.style, *chosen])

    @staticmethod
    @lru_cache(maxsize=1024)
    def from_key(key: str) -> "Setup":
        size, style, *rest = key.split(",")
        symbols, length = map(int, size.split("x"))
        options = dict(option.partition("=")[::2] for option in rest)
        rules = Rules(symbols, length, "repeats" in options, "nonzero" not in options)
        return Setup(rules, Style(style), int(options.get("limit", 0)) or None, "strict" in options)

    def __str__(self) -> str:
        return self.key
