"""What the hooks of `SinglePage` and `DuelPage` could use in version 1.0, and still can.

The site's own modes use none of it.
"""

from typing import Any

from django.db.models import F, QuerySet, Value
from django.db.models.functions import NullIf

from games.logic.duel import Side
from games.logic.moves import Guess, Quit
from games.logic.reducer import append
from games.players.models import Player
from games.setups.presets import name_of
from solver.engine.rules import Code

# Names that a query of boards may still filter by.
LOOKUPS: dict[str, Any] = {"variant": F("setup"), "result": NullIf("outcome", Value(""))}


class ReleasedBoard:
    @property
    def variant(self: Any) -> str:
        return name_of(self.setup)

    @property
    def limit(self: Any) -> int:
        return int(self.game.limit)

    @limit.setter
    def limit(self: Any, limit: int) -> None:
        self.game.limit, self.game._derived = limit, None
        self.game.save()

    @property
    def result(self: Any) -> Any:
        """A finished board holds its own result."""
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
        """The move that ended the game has written its result already."""

    def delete(self: Any, *args: Any, **kwargs: Any) -> Any:
        return self.game.delete(*args, **kwargs)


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
        """The move that ended the game has written its results already."""


def _results(player: Player) -> QuerySet[Any]:
    return player.boards.results()


Player.add_to_class("results", property(_results))
