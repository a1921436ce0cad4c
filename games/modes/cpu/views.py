from random import SystemRandom
from typing import Any
from uuid import UUID

from django.http import HttpRequest

from games.logic import cpu
from games.logic.duel import Side
from games.logic.moves import Choose, Guess
from games.logic.refusals import StalePage, UnknownAction
from games.models import LEVELS, Game
from games.modes.cpu.modes import AgainstCpu
from games.players.identity import find_player
from games.players.models import Player
from games.setups.presets import draw_secret
from games.views.actions import Action
from games.views.display import Phase
from games.views.duel import DuelPage
from solver.engine.rules import Code

CPU = Side.SECOND


class CpuPage(DuelPage):
    template_name = "modes/cpu/page.html"
    mode = AgainstCpu.name
    # The game's id, the turn, and the guess that the CPU will make on that turn.
    planned: tuple[UUID, int, Code] | None = None

    def prepare(self, request: HttpRequest, action: Action) -> None:
        """Works out the CPU's next guess before anything is locked. It needs only its own rows."""
        duel = self.find_duel(find_player(request)) if action.name == "guess" else None
        if duel and duel.state.has_begun and not duel.state.is_over:
            board, level = duel.state.boards[CPU], cpu.Level(duel.level)
            guess = cpu.next_guess(
                board.rules, level, board.rows, SystemRandom(), strict=duel.setup.strict
            )
            self.planned = duel.id, board.turn, guess

    def after_secret(self, duel: Game, action: Action) -> None:
        duel.level = str(action.form.get("level", cpu.Level.NORMAL))
        if duel.level not in LEVELS:
            raise UnknownAction
        duel.save()
        duel.play(Choose(CPU, draw_secret(duel.setup)))

    def after_guess(self, duel: Game) -> None:
        board = duel.state.boards[CPU]
        if self.planned is None or self.planned[:2] != (duel.id, board.turn):
            raise StalePage  # Another tab played while the CPU was thinking.
        duel.play(Guess(CPU, board.turn, self.planned[2]))

    def context(self, player: Player | None) -> dict[str, Any]:
        duel = self.find_duel(player)
        table = self.table_for(duel, knows_own_secret=True)
        level = duel.level if duel and duel.level else cpu.Level.NORMAL
        if table.phase is Phase.SECRET and self.request.POST.get("level") in LEVELS:
            # If the secret was refused, keep the level that was chosen with it.
            level = self.request.POST["level"]
        return {"table": table, "levels": LEVELS, "level": level, "level_name": LEVELS[level]}
