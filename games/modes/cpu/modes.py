from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from games.models import LEVELS, Board
from games.registry import GameMode, register


@register
class AgainstCpu(GameMode):
    name = page = icon = "cpu"
    label = _("vs CPU")
    about = _("Race an Easy, Normal or Hard opponent to each other’s secret.")
    position = 30

    def details(self, boards: Sequence[Board]) -> dict[UUID, str]:
        return {board.id: str(LEVELS.get(board.game.level, "")) for board in boards}
