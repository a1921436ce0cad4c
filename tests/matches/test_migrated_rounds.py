"""What the migration of version 1.0's matches makes of a round.

It replays each round through today's reducer. If a change of the rules fails a test here, it would
also change an old database: give the migration a frozen copy of the rules as they were.
"""

from importlib import import_module
from types import SimpleNamespace

import pytest

migration = import_module("matches.migrations.0003_rounds_become_games")

# A log is written a word to a move: its side, its kind, and its code or its reply.
BEGUN = "0:commit 1:commit"
FOUND = f"{BEGUN} 0:guess:0719 1:reply:40 1:guess:1357 0:reply:00"
DRAWN = f"{BEGUN} 0:guess:0719 1:reply:40 1:guess:2468 0:reply:40"
MISSED = f"{BEGUN} 0:guess:0123 1:reply:11 1:guess:1357 0:reply:00"
REVEALS = "0:reveal:2468 1:reveal:0719"


def replay(log, seats=2, **match):
    moves = []
    for side, kind, *value in (word.split(":") for word in log.split()):
        text, turn = "".join(value), 1 + sum((m.side, m.kind) == (int(side), kind) for m in moves)
        fields = {
            "commit": {"commitment": "c"},
            "guess": {"turn": turn, "code": text},
            "reply": {"turn": turn, "bulls": int(text[:1] or 0), "cows": int(text[1:2] or 0)},
            "reveal": {"secret": text, "salt": "s"},
            "quit": {},
        }
        moves.append(SimpleNamespace(side=int(side), kind=kind, fields=fields[kind]))
    usual = {"variant": "4", "limit": 100, "round": 1, "closed": False, "ended": False}
    state = migration._replay(SimpleNamespace(**usual | match), 1, moves, range(seats))
    ending = state.ending and (state.ending.reason, *state.ending.by)
    return ending, [state.result(side) for side in state.sides], state


@pytest.mark.parametrize(
    ("log", "match", "ending", "results"),
    [
        (MISSED, {}, None, [None, None]),
        (FOUND, {}, None, [None, None]),
        (f"{FOUND} 0:reveal:2468", {}, ("found", 0), ["won", "lost"]),
        (f"{DRAWN} {REVEALS}", {}, ("found", 0, 1), ["draw", "draw"]),
        (f"{MISSED} {REVEALS}", {"limit": 1}, ("limit",), ["draw", "draw"]),
        (f"{BEGUN} 1:quit 0:reveal:2468", {}, ("gave_up", 1), ["won", "lost"]),
        (f"{BEGUN} 1:quit 0:quit", {}, ("gave_up", 0, 1), ["lost", "lost"]),
        (f"{FOUND} 0:reveal:1357 1:reveal:0719", {}, ("lie", 0), ["lost", "won"]),
        (f"{FOUND} 0:reveal:1357 1:reveal:1111", {}, ("lie", 0, 1), ["void", "void"]),
        (f"{FOUND} 0:reveal:1357", {"round": 2}, ("lie", 0), ["lost", "void"]),
        (MISSED, {"ended": True}, ("expired", 0), ["abandoned", "void"]),
        (FOUND, {"ended": True}, ("expired", 0), ["abandoned", "void"]),
        (f"{BEGUN} 1:quit", {"ended": True}, ("expired", 0), ["abandoned", "lost"]),
        (MISSED, {"ended": True, "closed": True}, ("closed",), ["void", "void"]),
        ("0:commit", {"ended": True}, ("expired", 1), [None, None]),
        ("", {"seats": 1, "ended": True, "closed": True}, ("cancelled", 0), [None, None]),
    ],
)
def test_a_round_ends_as_it_did_when_the_migration_was_released(log, match, ending, results):
    assert replay(log, **match)[:2] == (ending, results)


def test_its_boards_are_counted_as_they_were():
    boards = replay(FOUND)[2].boards
    assert [(board.solved, len(board.rows)) for board in boards] == [(True, 1), (False, 1)]


def test_each_variant_is_stored_as_it_was():
    keys = [replay("", variant=name)[2].setup.key for name in ("3", "4", "5", "colours")]
    assert keys == ["10x3,digits", "10x4,digits", "10x5,digits", "6x4,colours,repeats"]
