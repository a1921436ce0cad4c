"""Adds back the page classes and attributes that modes written for earlier releases use."""

from functools import cached_property
from typing import Any

import games.modes
from config.compat.adding import adds_to
from config.compat.variants import Variant
from games.logic.duel import Side
from games.logic.setup import Setup
from games.models import Board
from games.models.fields import as_setup
from games.modes.cpu import modes as cpu
from games.modes.solo import modes as solo
from games.modes.two_players import modes as two_players
from games.setups.presets import name_of
from games.views import choice, play
from games.views.actions import Action
from games.views.display import TableView
from games.views.table import TablePage

_shared_context = TablePage.shared_context


@adds_to(TablePage)
class ReleasedPage:
    """A page written for version 1.0 sets `variant`, where a later page sets `game_setup`."""

    @cached_property
    def game_setup(self) -> Setup:
        return as_setup(self.variant or "")

    @cached_property
    def variant(self: Any) -> Variant | None:
        return Variant.named(name_of(self.game_setup))

    def shared_context(self: Any, *args: Any) -> dict[str, Any]:
        return _shared_context(self, *args) | {"variant": self.variant, "variants": Variant}

    def use_notepad(self, board: Board, action: Action) -> None:
        game = board.load_game()
        game.play(action.as_move(game.state, Side(board.side)))


@adds_to(TableView)
class ReleasedTable:
    @property
    def variant(self: Any) -> Variant | None:
        return Variant.named(name_of(as_setup(self.setup)))


vars(choice).update(ChoosesVariant=choice.ChoosesSetup)
vars(play).update(GamePage=TablePage)
vars(games.modes).update(
    Solo=solo.Solo, AgainstCpu=cpu.AgainstCpu, TwoPlayers=two_players.TwoPlayers
)
