"""Reads an action, such as a guess or a hint, from the form that a board's page posts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from games.logic import moves
from games.logic.duel import Side
from games.logic.game import GameState
from games.logic.notes import Mark
from games.logic.refusals import GameOver, UnknownAction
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

    def as_move(self, state: GameState, side: Side) -> moves.Move:
        match self.name:
            case "guess":
                return moves.Guess(side, self.turn, self.code)
            case "mark":
                marks = read_marks(self.form.get("marks"), state.setup.rules)
                return moves.Note(side, marks, read_stamp(self.form.get("stamp", "")))
            case "hint":
                return moves.Hint(side, self.turn)
            case "give_up":
                return moves.Quit(side)
            case "secret" if state.duel:
                return moves.Choose(side, self.code)
            case "take" if state.duel:
                return moves.Take(side, self.turn or state.boards[side].turn)
            case "pass" if state.duel:
                return moves.Pass(side, self.turn or state.boards[side].turn)
        raise GameOver if state.is_over else UnknownAction


def read_marks(text: object, rules: Rules) -> dict[str, Mark]:
    """Reads marks as a page sends them: `3:out,4:in,5:`.

    `5:` clears the mark on 5, and `4@1:in` marks 4 as being in the first place.
    """
    if not isinstance(text, str):
        raise UnknownAction
    mark = f"[{rules.alphabet}](@[1-{rules.length}])?:({'|'.join(Mark)})"
    if not re.fullmatch(f"{mark}(,{mark})*", text):
        raise UnknownAction
    return {key: Mark(mark) for key, mark in (item.split(":") for item in text.split(","))}


def read_stamp(text: object) -> str:
    if not isinstance(text, str) or not re.fullmatch(r"|[a-z0-9]{1,12}\.[0-9]{1,15}", text):
        raise UnknownAction
    return text
