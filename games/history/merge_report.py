"""What someone is told after signing in: which games came with them, and which cannot count."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Board
from games.players.models import Player
from games.registry import mode_named

NAMED = 3  # How many set-aside attempts get a message of their own. The rest are only counted.


class MergeReport:
    """Compares the boards before and after a merge, so it also sees what each mode changed.

    Create the report before the merge, and call `tell` afterwards.
    """

    def __init__(self, guest: Player, account: Player) -> None:
        self.account = account
        played = guest.boards.filter(counts=True).exclude(outcome="", guesses=0)
        self.guests = set(played.values_list("id", flat=True))
        uncounted = Board.objects.filter(player__in=[guest, account], counts=False)
        self.uncounted = set(uncounted.values_list("id", flat=True))

    def tell(self, request: HttpRequest) -> None:
        uncounted = self.account.boards.filter(counts=False).order_by("-started_at")
        set_aside = [board for board in uncounted if board.id not in self.uncounted]
        if brought := len(self.guests - {board.id for board in set_aside}):
            sentence = ngettext(
                "%d game from this browser was added to your account.",
                "%d games from this browser were added to your account.",
                brought,
            )
            messages.info(request, sentence % brought)
        for board in set_aside[:NAMED]:
            messages.info(request, self._about(board))
        if more := len(set_aside[NAMED:]):
            sentence = ngettext(
                "%d more attempt was set aside. It is marked in your history.",
                "%d more attempts were set aside. They are marked in your history.",
                more,
            )
            messages.info(request, sentence % more)

    def _about(self, board: Board) -> str:
        if board.id in self.guests:
            sentence = _("This browser’s attempt at “%(game)s” was set aside. %(why)s")
        else:
            sentence = _("Your account’s attempt at “%(game)s” was set aside. %(why)s")
        mode = mode_named(board.mode)
        return sentence % {"game": mode.title(board), "why": mode.why_uncounted(board)}
