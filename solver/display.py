"""What the solver's templates are given."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from solver.address import CODES_PER_PAGE, Address
from solver.answer import Answer
from solver.engine.position import contradicted
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, KEY_ORDER, LENGTHS, SYMBOL_COUNTS, Row
from solver.engine.slips import Reading
from solver.errors import READINGS, BadInput, worded
from solver.guide import STRATEGIES, comparison, worked_example
from solver.look import Colour

REPAIRS_SHOWN = 4  # The rest are a tap away.


@dataclass(frozen=True)
class Line:
    number: int
    row: Row
    left: int | None  # None for a row that is set aside.
    toggle_url: str
    remove_url: str


def setup_context(params: Mapping[str, str]) -> dict[str, Any]:
    """The rules form shows what was chosen, even where that is impossible."""
    return {
        "chosen": {**Address(CLASSIC).params, **params},
        "more": params.get("more"),
        "symbol_counts": [str(count) for count in SYMBOL_COUNTS],
        "lengths": [str(length) for length in LENGTHS],
        "strategies": STRATEGIES,
        "colours": list(Colour),
        "classic": Address(CLASSIC),
        "bulls_and_cows": Address(BULLS_AND_COWS),
        "example": worked_example,
        "comparison": comparison,
    }


def position_context(address: Address, answer: Answer) -> dict[str, Any]:
    in_play = address.in_play
    left = dict(zip(in_play, answer.position.counts, strict=True))
    pages = math.ceil(answer.position.remaining / CODES_PER_PAGE)
    earlier, later = min(address.page - 1, pages), address.page + 1
    repairs = []
    for repair in answer.findings.repairs:
        index = in_play[repair.row - 1]
        mended = address.with_row(index, Row(address.rows[index].guess, *repair.reply))
        repairs.append({"number": index + 1, "repair": repair, "url": mended.url})
    return {
        "address": address,
        "chosen": address.params,
        "look": address.look,
        "palette": list(zip(KEY_ORDER[: address.rules.symbols], address.palette, strict=False)),
        "strategy": STRATEGIES[address.strategy],
        "answer": answer,
        "position": answer.position,
        "lines": [
            Line(i + 1, row, left.get(i), address.toggled(i).url, address.without_row(i).url)
            for i, row in enumerate(address.rows)
        ],
        "emptied_by": in_play[answer.emptied_by - 1] + 1 if answer.emptied_by else None,
        "repairs": repairs[:REPAIRS_SHOWN],
        "more_repairs": repairs[REPAIRS_SHOWN:],
        "readings": reading_links(address, answer.findings.readings),
        "peg_counts": range(address.rules.length + 1),
        "pages": pages,
        "previous_url": replace(address, page=earlier).url if earlier else "",
        "next_url": replace(address, page=later).url if later <= pages else "",
    }


def reading_links(address: Address, readings: Iterable[Reading]) -> list[tuple[str, str]]:
    return [(str(READINGS[reading.kind]), address.read_as(reading).url) for reading in readings]


def trial_context(address: Address, typed: str) -> dict[str, Any]:
    """Could this be it?"""
    if not typed.strip():
        return {}
    code = address.look.read(typed)
    try:
        with worded():
            address.rules.check(code)
    except BadInput as error:
        return {"trial": {"typed": typed, "problem": error.message}}
    numbers = [address.in_play[n - 1] + 1 for n in contradicted(address.query.rows, code)]
    return {"trial": {"typed": typed, "code": code, "rows": numbers}}
