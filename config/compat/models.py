"""Adds back the model names and methods that modes written for earlier releases use."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from django.core.exceptions import FieldError
from django.db.models import F, Value
from django.db.models.functions import NullIf

from config.compat import variants
from config.compat.adding import adds_to
from games.logic.duel import Side
from games.logic.moves import Guess, Quit
from games.logic.reducer import append
from games.models import Board, Boards, Game, StoredMove, move
from games.players.models import Player
from games.setups.presets import name_of
from solver.engine.rules import Code

# Field names from version 1.0 that a query of boards may still use.
LOOKUPS: dict[str, Any] = {"variant": F("setup"), "result": NullIf("outcome", Value(""))}


def _knowing_old_names(method: Callable[..., Any]) -> Callable[..., Any]:
    """Wraps a queryset method so that it accepts the old field names in `LOOKUPS`.

    The names are added only after the method has raised `FieldError`, because adding them to every
    query would be slow.
    """

    @wraps(method)
    def call(boards: Boards, /, *args: Any, **kwargs: Any) -> Any:
        try:
            return method(boards, *args, **kwargs)
        except FieldError:
            return method(boards.alias(**LOOKUPS), *args, **kwargs)

    return call


for name in ("filter", "exclude", "order_by", "annotate"):
    setattr(Boards, name, _knowing_old_names(getattr(Boards, name)))


vars(sys.modules["games.models"]).update(Duel=Game, Move=StoredMove, Mode=variants.Mode)
vars(move).update(Move=StoredMove)


@adds_to(Board)
class ReleasedBoard:
    @property
    def variant(self: Any) -> str:
        return name_of(self.setup)

    @property
    def limit(self: Any) -> int:
        return int(self.game.limit)

    @limit.setter
    def limit(self: Any, limit: int) -> None:
        game = self.load_game()
        game.limit = limit
        game.save()
        game.store(replace(game.state, limit=limit))

    @property
    def result(self: Any) -> Any:
        """Returns the board itself, because a finished board holds its own result."""
        if not self.outcome:
            raise AttributeError("This board has no result yet.")
        return self

    @property
    def gave_up(self: Any) -> bool:
        return bool(self.state.gave_up)

    def add_guess(self: Any, code: Code) -> None:
        game = self.load_game()
        game.store(append(game.state, Guess(Side(self.side), self.state.turn, code)))

    def give_up(self: Any) -> None:
        self.load_game().play(Quit(Side(self.side)))

    def record(self, *args: Any, **kwargs: Any) -> None:
        """Does nothing, because the move that ended the game has already written the result."""

    def delete(self: Any, *args: Any, **kwargs: Any) -> Any:
        return self.game.delete(*args, **kwargs)


@adds_to(Game)
class ReleasedDuel:
    @property
    def first(self: Any) -> Any:
        return self.boards[Side.FIRST]

    @property
    def second(self: Any) -> Any:
        return self.boards[Side.SECOND]

    @property
    def holder(self: Any) -> Side:
        return Side(self.state.holder or Side.FIRST)

    @property
    def has_secrets(self: Any) -> bool:
        return bool(self.state.has_begun)

    def hand_to(self: Any, side: Side) -> None:
        if side != self.holder:
            self.store(append(self.state, self.state.pass_by(self.holder)))

    def record_if_over(self) -> None:
        """Does nothing, because the move that ended the game has already written the results."""


@adds_to(Player)
class ReleasedPlayer:
    @property
    def results(self: Any) -> Any:
        return self.boards.results()
