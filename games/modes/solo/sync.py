"""Brings the server's copy of a solo game up to date with the device's.

The device sends its whole game, and the reducer plays only the moves that are new. So one request
covers any time spent offline, and does no harm if it arrives twice or late.
"""

import base64
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self
from uuid import UUID, uuid5

from games.logic.duel import Side
from games.logic.game import GameState
from games.logic.moves import Guess, Quit
from games.logic.notes import Mark
from games.logic.reducer import apply
from games.logic.refusals import UnknownAction
from games.logic.setup import Setup
from games.models import Board, Game
from games.modes.solo.modes import Solo
from games.players.browser import SignedOut
from games.players.models import Player
from games.views.actions import Action, read_marks, read_stamp
from games.views.play import is_another_accounts
from solver.engine.rules import Code


@dataclass(frozen=True)
class DeviceGame:
    id: UUID
    secret: Code
    guesses: list[Code]
    marks: Mapping[str, Mark]  # Only the marks that have changed.
    stamp: str
    hints: int
    hinted_turn: int
    gave_up: bool
    is_dropped: bool  # The player left this game for a new one before making any guess.

    @classmethod
    def read(cls, action: Action, setup: Setup) -> Self:
        form = {name: str(action.form.get(name, "")) for name in action.form}
        counts = [form.get(name) or "0" for name in ("hints", "hinted_turn")]
        if not all(re.fullmatch(r"[0-9]{1,4}", count) for count in counts):
            raise UnknownAction
        setup.rules.check(action.code)
        try:
            game_id = UUID(action.board)
        except ValueError:
            raise UnknownAction from None
        return cls(
            id=game_id,
            secret=action.code,
            guesses=form["guesses"].split(",") if form.get("guesses") else [],
            marks=read_marks(form["marks"], setup.rules) if form.get("marks") else {},
            stamp=read_stamp(form.get("stamp", "")),
            hints=int(counts[0]),
            hinted_turn=int(counts[1]),
            gave_up=form.get("ended") == "gave_up",
            is_dropped=form.get("ended") == "dropped",
        )


def catch_up(player: Player, setup: Setup, device: DeviceGame) -> Game | None:
    """Plays the device's new moves, and returns the stored game. None if the game was dropped."""
    board_id, board, parent = _find_branch(player, setup, device)
    if device.is_dropped:
        if board and not board.guesses and not board.outcome:
            board.game.delete()
        return None
    if board is None:
        notes = parent.notes if parent else {}
        board = Board.start(player, Solo.name, setup, device.secret, id=board_id, notes=notes)
    game = board.load_game()
    state = game.state if game.state.is_over else _with_notes(game.state, device)
    for turn, code in enumerate(device.guesses[board.guesses :], board.guesses + 1):
        if not state.is_over:
            state = apply(state, Guess(Side.FIRST, turn, code))
    if device.gave_up and not state.is_over:
        state = apply(state, Quit(Side.FIRST))
    game.store(state)  # Store all the moves at once, so a long game holds the database briefly.
    return game


def _find_branch(
    player: Player, setup: Setup, device: DeviceGame
) -> tuple[UUID, Board | None, Board | None]:
    """Finds the stored board that the device's game continues.

    If two devices have played one game differently, each branch is stored as a game of its own. A
    branch's id is derived from the id before it, so a retry finds the same branch again.

    Returns the branch's id, its board if there is one yet, and the board that it branches from.
    """
    board_id, parent = device.id, None
    while board := Board.objects.filter(id=board_id).select_related("game").first():
        if board.player_id != player.pk and is_another_accounts(str(board_id), player):
            raise SignedOut
        mine = (player.pk, Solo.name, setup, device.secret)
        if (board.player_id, board.mode, board.setup, board.secret) == mine:
            if _agrees_with(board, device):
                break
            parent = board
        board_id = uuid5(board_id, "next line")
    return board_id, board, parent


def _agrees_with(board: Board, device: DeviceGame) -> bool:
    stored = [row.guess for row in board.state.rows]
    if len(device.guesses) > len(stored):
        return not board.state.gave_up and device.guesses[: len(stored)] == stored
    is_behind = len(device.guesses) < len(stored)
    return stored[: len(device.guesses)] == device.guesses and not (is_behind and device.gave_up)


def _with_notes(state: GameState, device: DeviceGame) -> GameState:
    (stored,) = state.notes
    notes = replace(
        stored.marked(device.marks, device.stamp),
        hints=max(stored.hints, device.hints),
        hinted_turn=max(stored.hinted_turn, device.hinted_turn),
    )
    return replace(state, notes=(notes,))


def for_device(game: Game | None) -> dict[str, Any] | None:
    if game is None:
        return None
    (board,) = game.boards
    return {
        "id": board.id,
        # The device may hold a solo secret, because nobody else has a stake in the game. Base64
        # only keeps the secret out of plain sight.
        "secret": base64.b64encode(board.secret.encode()).decode(),
        "limit": game.limit,
        "guesses": [row.guess for row in board.state.rows],
        "gaveUp": board.state.gave_up,
        "notes": board.notes,
        "hints": board.hints,
        "hintedTurn": board.hinted_turn,
        "savedAt": board.touched_at.timestamp(),
    }
