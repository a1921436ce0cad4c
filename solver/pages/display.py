"""What the solver's templates are given."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.conf import settings

from solver.answers.answer import Answer, ratings_of
from solver.answers.errors import DIGIT_READINGS, READINGS, BadInput, worded
from solver.appearance import PALETTE, Appearance, Colour, SymbolStyle
from solver.engine.position import Position, check_row, contradicted
from solver.engine.refusals import Refusal
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, KEY_ORDER, LENGTHS, SYMBOL_COUNTS, Row
from solver.engine.slips import Reading
from solver.pages.address import CODES_PER_PAGE, Address
from solver.pages.explain import explain
from solver.pages.guide import STRATEGIES, comparison, worked_example

REPAIRS_SHOWN = 4  # The rest are a tap away.


@dataclass(frozen=True)
class RowView:
    number: int
    row: Row
    left: int | None  # None for a row that is set aside.
    problem: str = ""  # Why no code at all could give this reply.
    accepted: str = ""  # For a doubted row, the page's address with that doubt dismissed.


def setup_context(params: Mapping[str, str]) -> dict[str, Any]:
    """The context that needs no valid position.

    The rules form shows what was chosen, even if those rules are impossible.
    """
    return {
        "chosen": {**Address(CLASSIC).params, **params},
        "more": params.get("more"),
        # The page draws an entry row even if the address cannot be read, so that the row is there
        # once the address is put right.
        "address": Address(CLASSIC),
        "appearance": _appearance_asked_for(params),
        "every_symbol": BULLS_AND_COWS,
        "peg_counts": range(LENGTHS[-1] + 1),
        # The page's script copies this sample to show a row that the server has yet to answer.
        "sample_line": RowView(0, Row("", 0, 1), 0),
        "symbol_counts": [str(count) for count in SYMBOL_COUNTS],
        "lengths": [str(length) for length in LENGTHS],
        "strategies": STRATEGIES,
        "colours": list(Colour),
        "classic": Address(CLASSIC),
        "bulls_and_cows": Address(BULLS_AND_COWS),
        "most_rows": settings.MAX_SOLVER_ROWS,
        "example": worked_example,
        "comparison": comparison,
    }


def _appearance_asked_for(params: Mapping[str, str]) -> Appearance:
    """The style that the address names, read even if the rest of the address cannot be."""
    style = params.get("style")
    return (
        Appearance(SymbolStyle(style))
        if style in list(SymbolStyle)
        else Address(CLASSIC).appearance
    )


def position_context(address: Address, answer: Answer) -> dict[str, Any]:
    in_play = address.in_play
    left = dict(zip(in_play, answer.position.counts, strict=True))
    pages = math.ceil(answer.position.remaining / CODES_PER_PAGE)
    earlier, later = min(address.page - 1, pages), address.page + 1
    repairs = []
    for repair in answer.findings.repairs:
        index = in_play[repair.row - 1]
        row = Row(address.rows[index].guess, *repair.reply)
        url = address.with_row(index, row).url
        repairs.append({"number": index + 1, "row": row, "repair": repair, "url": url})
    lines = [
        RowView(
            index + 1,
            row,
            left.get(index),
            _problem(address, row) if left.get(index) == 0 else "",
            address.accepting(index).url if index in address.doubted else "",
        )
        for index, row in enumerate(address.rows)
    ]
    return {
        "address": address,
        "url": address.url,
        "chosen": address.params,
        "appearance": address.appearance,
        "palette": list(zip(KEY_ORDER, address.palette, PALETTE, strict=True))[
            : address.rules.symbols
        ],
        "strategy": STRATEGIES[address.strategy],
        "answer": answer,
        "is_certain": answer.position.remaining == 1 and not address.has_doubts,
        "explanation": explain(address, answer.position),
        "position": answer.position,
        "has_blank": address.palette[address.rules.symbols - 1] is Colour.BLANK,
        "lines": lines,
        "impossible": [line for line in lines if line.problem],
        "emptied_by": in_play[answer.emptied_by - 1] + 1 if answer.emptied_by else None,
        "repairs": repairs[:REPAIRS_SHOWN],
        "more_repairs": repairs[REPAIRS_SHOWN:],
        "readings": reading_links(address, answer.findings.readings),
        "pages": pages,
        "previous_url": replace(address, page=earlier).url if earlier else "",
        "next_url": replace(address, page=later).url if later <= pages else "",
    }


def reading_links(address: Address, readings: Iterable[Reading]) -> list[tuple[str, str]]:
    sentences = READINGS | DIGIT_READINGS if address.appearance.is_digits else READINGS
    return [(str(sentences[reading.kind]), address.read_as(reading).url) for reading in readings]


def _problem(address: Address, row: Row) -> str:
    try:
        with worded():
            check_row(address.rules, row)
    except BadInput as error:
        return error.message_in(address.appearance)
    return ""


def trial_context(address: Address, typed: str) -> dict[str, Any]:
    """For "Could this be it?": the rows that rule out a typed code, or why the code is illegal."""
    if not typed.strip():
        return {}
    code = address.appearance.read(typed)
    try:
        with worded():
            address.rules.check(code)
    except BadInput as error:
        return {"trial": {"typed": typed, "problem": error.message_in(address.appearance, typed)}}
    numbers = [address.in_play[n - 1] + 1 for n in contradicted(address.query.rows, code)]
    return {"trial": {"typed": typed, "code": code, "rows": numbers}}


def rating_context(address: Address, params: Mapping[str, str]) -> dict[str, Any]:
    """Rates the guess in the entry row. If a row is being edited, only the rows above it count."""
    edited = address.index_of(params.get("edit", ""))
    rows = [address.rows[at] for at in address.in_play if edited is None or at < edited]
    position, guess = Position.of(address.rules, rows), params.get("rate", "")
    try:
        address.rules.check_symbols(guess)
    except Refusal:
        return {}
    return {"ratings": [] if position.solved else ratings_of(position, [guess])}
