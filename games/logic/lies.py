"""Catches false replies. Online, each side scores the other's guesses, so a side could lie."""

from dataclasses import dataclass
from functools import lru_cache

from solver.engine.position import Position, contradicted
from solver.engine.refusals import Refusal
from solver.engine.rules import Row, Rules


@dataclass(frozen=True)
class Lie:
    kind: str  # "no_code_fits", "false_reply" or "illegal_secret"
    turn: int = 0


@lru_cache(maxsize=8192)
def lie_in(rules: Rules, replies: tuple[Row, ...], revealed: str | None) -> Lie | None:
    if replies and not Position.of(rules, replies).remaining:
        return Lie("no_code_fits")
    if revealed is None:
        return None
    try:
        rules.check(revealed)
    except Refusal:
        return Lie("illegal_secret")
    false = contradicted(replies, revealed)
    return Lie("false_reply", false[0]) if false else None
