from django.db.models import Count
from django.utils.translation import gettext_lazy as _

from games.history.merging import keep_one
from games.models import Board
from games.modes.riddles.links import link_to
from games.players.models import Player
from games.registry import GameMode, register
from solver.engine.deduction import Level
from solver.reasoning import LEVELS


@register
class Riddles(GameMode):
    name = page = "riddles"
    label = _("Riddles")
    icon = "lock"
    about = _("A few clues, and one code that fits them. No luck, only logic.")
    position = 25

    def url(self, board: Board) -> str:
        return link_to(board.setup, board.game.given)

    def title(self, board: Board) -> str:
        return f"{super().title(board)} · {LEVELS[Level(board.game.level)]}"

    def review_template(self, board: Board) -> str:
        """A challenge may be a riddle too."""
        return "modes/riddles/review.html" if board.game.clues else ""

    def merge(self, guest: Player, account: Player) -> None:
        boards = account.boards.filter(mode=self.name, counts=True)
        twice = boards.values("setup", "game__clues").alias(n=Count("id")).filter(n__gt=1)
        for riddle in twice:
            keep_one(boards.filter(**riddle))
