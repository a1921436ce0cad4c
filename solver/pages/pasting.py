"""What the solver's page makes of a pasted game, and what it offers when it cannot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from solver.answers.errors import BadInput
from solver.answers.meanings import meaning_of
from solver.answers.query import read_text
from solver.appearance import Appearance, SymbolStyle
from solver.engine.position import Position
from solver.engine.rules import KEY_ORDER, LENGTHS, Code, Row, Rules
from solver.pages.address import Address
from solver.pages.display import reading_links
from solver.paste.game import BadLine, read_game

# The text is read again for each length, which is not worth it for more than any game needs.
LONGEST_TO_RETRY = 5_000


@dataclass(frozen=True)
class Report:
    problem: str = ""
    # Offers, for a text that is refused.
    choices: Sequence[tuple[str, str, Row]] = ()  # A notation, its meaning, and the row in it.
    other_rules: Sequence[Address] = ()
    readings: Sequence[tuple[str, str]] = ()
    # The account of one that is read.
    meaning: str = ""
    lines: Sequence[tuple[int, str, Sequence[Row], bool]] = ()  # The last is whether it is skipped.
    unanswered: Code | None = None
    row_count: int = 0
    is_riddle: bool = False


def read_paste(address: Address, text: str, notation: str | None) -> tuple[Address, Report]:
    """The position that a text gives; if it is refused or has no rows, the one before."""
    try:
        paste = read_text(
            address.rules, text, address.appearance, notation, may_end_unanswered=True
        )
    except BadInput as error:
        attempt = address.with_rows(error.readings[0].rows) if error.readings else address
        return address, Report(
            problem=error.message_in(address.appearance, text),
            choices=[(name, meaning_of(name), row) for name, row in error.choices.items()],
            other_rules=[] if error.choices or error.readings else _other_rules(address, text),
            readings=reading_links(attempt, error.readings),
        )
    skipped = dict(paste.skipped)
    rows = tuple(row for _, row in paste.rows)
    return address.with_rows(rows) if rows else address, Report(
        meaning=meaning_of(paste.notation) if paste.notation else "",
        lines=[(number, said, rows, number in skipped) for number, said, rows in paste.lines],
        unanswered=paste.unanswered,
        row_count=len(rows),
        is_riddle=paste.notation == "clue",
    )


def _other_rules(address: Address, text: str) -> list[Address]:
    """The nearest rules under which the text is a game that some code fits."""
    lengths = LENGTHS if len(text) <= LONGEST_TO_RETRY else []
    found = (
        _under(rules, address)
        for length in lengths
        if (rows := _rows_in(text, length, address.appearance))
        for rules in dict.fromkeys(_likely_rules(address.rules, length, rows))
        if rules != address.rules and Position.of(rules, rows).remaining
    )
    return list(found)[:2]


def _under(rules: Rules, address: Address) -> Address:
    """A text that needs all ten symbols is in digits, even if they may repeat."""
    is_in_digits = rules.symbols == len(KEY_ORDER) and rules.repeats
    style = address.style or (SymbolStyle.DIGITS if is_in_digits else None)
    return replace(address.with_rows(), rules=rules, style=style)


def _rows_in(
    text: str, length: int, appearance: Appearance, notation: str | None = None
) -> list[Row]:
    """With every symbol allowed. Where there is a choice of notation, the first will do."""
    try:
        paste = read_game(
            text,
            Rules(len(KEY_ORDER), length, repeats=True),
            appearance.symbols_by_name,
            in_colour=False,
            notation=notation,
            may_end_unanswered=True,
        )
    except BadLine as bad:
        choices = bad.refusal.values.get("choices")
        if notation or not isinstance(choices, dict):
            return []
        return _rows_in(text, length, appearance, next(iter(choices)))
    return [row for _, row in paste.rows if sum(row.reply) <= length]


def _likely_rules(now: Rules, length: int, rows: Sequence[Row]) -> Iterator[Rules]:
    needed = max(KEY_ORDER.index(symbol) + 1 for row in rows for symbol in row.guess)
    symbols = max(needed, now.symbols)
    has_repeats = any(len(set(row.guess)) < length for row in rows)
    if not has_repeats:
        yield Rules(len(KEY_ORDER), length, repeats=False)
    yield Rules(symbols, length, now.repeats or has_repeats or length > symbols)
