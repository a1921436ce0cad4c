"""What a page asks of a game, read from its form."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from games.logic.refusals import UnknownAction
from games.models import Mark
from solver.engine.rules import Code, Rules, as_code


@dataclass(frozen=True)
class Action:
    name: str
    board: str  # The board and turn that the page was showing.
    turn: int
    code: Code
    form: Mapping[str, object]

    @classmethod
    def read(cls, form: Mapping[str, object]) -> "Action":
        name, board, turn, code = (
            str(form.get(field, "")) for field in ("action", "board", "turn", "code")
        )
        if not re.fullmatch(r"[0-9]{0,4}", turn) or not re.fullmatch(r"[\w-]{0,36}", board):
            raise UnknownAction
        return cls(name, board, int(turn or 0), as_code(code), form)


def read_marks(text: object, rules: Rules) -> dict[str, Mark]:
    """Notes as a page sends them, such as `3:out,4:in,5:`."""
    if not isinstance(text, str):
        raise UnknownAction
    mark = f"[{rules.alphabet}]:({'|'.join(Mark)})"
    if not re.fullmatch(f"{mark}(,{mark})*", text):
        raise UnknownAction
    return {item[0]: Mark(item[2:]) for item in text.split(",")}
