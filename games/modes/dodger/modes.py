from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models import Board
from games.registry import GameMode, register


@register
class Dodger(GameMode):
    name = "dodger"  # This mode has no `page`, so it is in no menu. The Practice page links to it.
    label = _("The dodger")
    about = _(
        "A secret that is not chosen until it must be. It never lies, and you are never lucky."
    )
    position = 28

    def why_uncounted(self, board: Board) -> str:
        return gettext("The dodger allows no luck, so its games are kept apart.")
