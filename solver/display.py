"""What the solver's templates are given."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from solver.address import CODES_PER_PAGE, Address
from solver.answer import Answer
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, LENGTHS, SYMBOL_COUNTS, Row
from solver.guide import worked_example


@dataclass(frozen=True)
class Line:
    number: int
    row: Row
    left: int
    remove_url: str


def setup_context(params: Mapping[str, str]) -> dict[str, Any]:
    """The rules form shows what was chosen, even where that is impossible."""
    return {
        "chosen": {**Address(CLASSIC).params, **params},
        "symbol_counts": [str(count) for count in SYMBOL_COUNTS],
        "lengths": [str(length) for length in LENGTHS],
        "classic": Address(CLASSIC),
        "bulls_and_cows": Address(BULLS_AND_COWS),
        "example": worked_example,
    }


def position_context(address: Address, answer: Answer) -> dict[str, Any]:
    pages = math.ceil(answer.position.remaining / CODES_PER_PAGE)
    earlier, later = min(address.page - 1, pages), address.page + 1
    return {
        "address": address,
        "chosen": address.params,
        "look": address.look,
        "answer": answer,
        "position": answer.position,
        "lines": [
            Line(index + 1, row, left, address.without_row(index).url)
            for index, (row, left) in enumerate(
                zip(address.rows, answer.position.counts, strict=True)
            )
        ],
        "peg_counts": range(address.rules.length + 1),
        "pages": pages,
        "previous_url": replace(address, page=earlier).url if earlier else "",
        "next_url": replace(address, page=later).url if later <= pages else "",
    }
