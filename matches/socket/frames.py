"""Parses the frames that a client sends. Anything but an exact known frame is malformed."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.logic.duel import Side
from games.logic.moves import Guess, Hint, Move, Note
from games.models.move import read_move
from games.views.actions import read_marks, read_stamp
from solver.engine.rules import Rules, as_code


class Malformed(Exception):
    pass


def _count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**31


def _hex(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[0-9a-f]{64}", value))


def _text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= 80 and value.isprintable()


def _marks(value: object) -> bool:
    return isinstance(value, str) and len(value) <= 1000


SHAPES: dict[str, dict[str, Callable[[object], bool]]] = {
    "sync": {"version": _count},
    "seen": {"version": _count},
    "commit": {"round": _count, "commitment": _hex},
    "guess": {"round": _count, "turn": _count, "code": _text},
    "reply": {"round": _count, "turn": _count, "bulls": _count, "cows": _count},
    "reveal": {"round": _count, "secret": _text, "salt": _hex},
    "quit": {"round": _count},
    "withdraw": {"round": _count},
    "rematch": {"round": _count},
    "hint": {"round": _count},
    "mark": {"round": _count, "marks": _marks, "stamp": _text},
}


@dataclass(frozen=True)
class Frame:
    type: str
    id: int | None
    fields: dict[str, Any]

    def move_by(self, side: Side, rules: Rules) -> Move:
        fields = {name: value for name, value in self.fields.items() if name != "round"}
        match self.type:
            case "hint":
                return Hint(side)
            case "mark":
                return Note(side, read_marks(fields["marks"], rules), read_stamp(fields["stamp"]))
            case "guess":
                return Guess(side, fields["turn"], as_code(fields["code"]))
        return read_move(self.type, side, fields)


def read_frame(text: str | None) -> Frame:
    try:
        fields = json.loads(text or "")
    except (ValueError, RecursionError):
        raise Malformed from None
    if not isinstance(fields, dict):
        raise Malformed
    kind, id_ = fields.pop("type", None), fields.pop("id", None)
    if kind == "mark":
        fields.setdefault("stamp", "")
    shape = SHAPES.get(kind) if isinstance(kind, str) else None
    if shape is None or fields.keys() != shape.keys() or not (id_ is None or _count(id_)):
        raise Malformed
    if not all(is_valid(fields[name]) for name, is_valid in shape.items()):
        raise Malformed
    return Frame(str(kind), id_, fields)
