from django.utils.translation import gettext_lazy as _

from games.models import Board
from games.modes.riddles.links import link_to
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
    same_puzzle = ("setup", "game__clues")

    def url(self, board: Board) -> str:
        return link_to(board.setup, board.game.given)

    def title(self, board: Board) -> str:
        return f"{super().title(board)} · {LEVELS[Level(board.game.level)]}"

    def review_template(self, board: Board) -> str:
        """Applies to a board of any mode that has clues, since a challenge may be a riddle too."""
        return "modes/riddles/review.html" if board.game.clues else ""
