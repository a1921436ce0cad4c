from dataclasses import replace
from typing import Any

from games.logic.moves import Take
from games.models import Game
from games.modes.two_players.modes import TwoPlayers
from games.players.models import Player
from games.views.actions import Action
from games.views.display import NotesView, Phase
from games.views.duel import DuelPage, side_in_view


class TwoPlayersPage(DuelPage):
    template_name = "modes/two_players/page.html"
    mode = TwoPlayers.name

    def after_secret(self, duel: Game, action: Action) -> None:
        duel.play(duel.state.pass_by(side_in_view(duel)))

    def after_move(self, game: Game, action: Action) -> None:
        super().after_move(game, action)
        if action.name in ("mark", "hint") and game.state.is_covered:
            # The cover hides the board while the device is passed. A program may play without
            # lifting it, so a mark or a hint lifts it too.
            side = side_in_view(game)
            game.play(Take(side, game.state.boards[side].turn))

    def context(self, player: Player | None) -> dict[str, Any]:
        duel = self.find_duel(player)
        side = side_in_view(duel)
        table = self.table_for(duel, knows_own_secret=False)
        if duel and duel.state.is_covered:
            table = replace(table, phase=Phase.COVER, notes=NotesView())
        return {"table": table, "holder": side + 1, "other": side.rival + 1}
