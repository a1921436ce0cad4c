"""What the solver's page makes of a pasted game, and what it offers when it cannot."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from solver.answers.errors import BadInput
from solver.answers.meanings import meaning_of
from solver.answers.query import read_text
from solver.appearance import Appearance, Colour, SymbolStyle
from solver.engine.position import Position
from solver.engine.rules import KEY_ORDER, LENGTHS, Code, Row, Rules
from solver.pages.address import Address
from solver.pages.display import reading_links
from solver.paste.game import BadLine, Paste, read_game

# Suggesting other rules means reading the text again for each code length. That is not worth doing
# for a text of more characters than this, which no game needs.
LONGEST_TO_RETRY = 5_000
QUOTES_FOR_A_ROW = 4  # The most doubted lines quoted beside a row. The report lists them all.


@dataclass(frozen=True)
class Report:
    problem: str = ""
    # If the text is refused: what the page offers to try instead.
    choices: Sequence[tuple[str, str, Row]] = ()  # A notation, its meaning, and the row in it.
    other_rules: Sequence[Address] = ()
    readings: Sequence[tuple[str, str]] = ()
    # If the text is read: how it was understood.
    meaning: str = ""
    # Each line's number, text, rows and fate: "read", "skipped", "followed" or "doubt".
    lines: Sequence[tuple[int, str, Sequence[Row], str]] = ()
    # The doubted lines to quote beside each row. The key is the row's guess, which survives a swap
    # of bulls and cows. Doubts about every row have the key "all".
    quotes: Mapping[str, list[str]] = field(default_factory=dict)
    unanswered: Code | None = None
    row_count: int = 0
    is_riddle: bool = False

    @property
    def quotes_as_json(self) -> str:
        return json.dumps(self.quotes)


def read_paste(address: Address, text: str, notation: str | None) -> tuple[Address, Report]:
    """The position that a pasted text gives, and a report on how it was read.

    If the text is refused or has no rows, the position stays at `address`.
    """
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
    rows = tuple(row for _line, row in paste.rows)
    fates = dict.fromkeys(dict(paste.skipped), "skipped") | dict.fromkeys(
        paste.followed, "followed"
    )
    fates |= {doubt.line: "doubt" for doubt in paste.doubts if doubt.line in fates}
    return _with_paste(address, paste) if rows else address, Report(
        meaning=meaning_of(paste.notation) if paste.notation else "",
        lines=[(line, said, its, fates.get(line, "read")) for line, said, its in paste.lines],
        quotes=_quotes(paste) if rows else {},
        unanswered=paste.unanswered,
        row_count=len(rows),
        is_riddle=paste.notation == "clue",
    )


def _with_paste(address: Address, paste: Paste) -> Address:
    palette = list(address.palette)
    for symbol, name in paste.recoloured.items():
        at, colour = KEY_ORDER.index(symbol), Colour(name)
        # Swap the two colours. If two symbols shared a colour, its name would match neither.
        palette = [palette[at] if each is colour else each for each in palette]
        palette[at] = colour
    return replace(
        address.with_rows(tuple(row for _line, row in paste.rows)),
        doubted=frozenset(doubt.row - 1 for doubt in paste.doubts if doubt.row),
        doubts_all=any(doubt.row is None for doubt in paste.doubts),
        palette=tuple(palette),
    )


def _quotes(paste: Paste) -> dict[str, list[str]]:
    quotes = defaultdict(list)
    for row, line, text in paste.doubts:
        key = paste.rows[row - 1][1].guess if row else "all"
        quote = {"line": line, "text": Truncator(text[:121]).chars(120)}
        quotes[key].append(_("Line %(line)s: “%(text)s”") % quote)
    for some in quotes.values():
        if (more := len(some) - QUOTES_FOR_A_ROW) > 0:
            words = ngettext(
                "And %d more line, listed below.", "And %d more lines, listed below.", more
            )
            some[QUOTES_FOR_A_ROW:] = [words % more]
    return dict(quotes)


def _other_rules(address: Address, text: str) -> list[Address]:
    """Up to two other sets of rules under which the text reads as a game that some code fits."""
    lengths = LENGTHS[1:] if len(text) <= LONGEST_TO_RETRY else []
    found = (
        _under(rules, address)
        for length in lengths
        if (rows := _rows_in(text, length, address.appearance))
        for rules in dict.fromkeys(_likely_rules(address.rules, length, rows))
        if rules != address.rules and Position.of(rules, rows).remaining
    )
    return list(found)[:2]


def _under(rules: Rules, address: Address) -> Address:
    """An empty position under `rules`. Ten symbols default to digits, even if they may repeat."""
    is_in_digits = rules.symbols == len(KEY_ORDER) and rules.repeats
    style = address.style or (SymbolStyle.DIGITS if is_in_digits else None)
    return replace(address.with_rows(), rules=rules, style=style)


def _rows_in(
    text: str, length: int, appearance: Appearance, notation: str | None = None
) -> list[Row]:
    """The text's rows for codes of this length, with every symbol allowed. Empty if refused.

    If several notations fit, the first is used.
    """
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
