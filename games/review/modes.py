from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models import Board
from games.players.models import Player
from games.registry import GameMode, register
from games.review.models import ReviewLink


@register
class PlayOn(GameMode):
    """A game taken up again from a row of its review. It also looks after the links to reviews."""

    name = "play-on"
    label = _("Playing on")
    position = 90
    is_shareable = False  # Its secret may be that of a daily or a challenge.

    def url(self, board: Board) -> str:
        return reverse("play-on")

    def why_uncounted(self, board: Board) -> str:
        return gettext("You played on from a review, knowing the secret.")

    def hidden_games(self, player: Player) -> Collection[UUID]:
        """While a friend on this device is after the same secret."""
        others = player.boards.open().exclude(mode=self.name).filter(secret=OuterRef("secret"))
        own = player.boards.filter(Exists(others), mode=self.name)
        return set(own.values_list("game", flat=True))

    def export(self, player: Player) -> dict[str, Any]:
        links = ReviewLink.objects.filter(board__game__board__player=player).distinct()
        return {
            "shared_reviews": [link.get_absolute_url() for link in links if _owns(player, link)]
        }

    def forget(self, player: Player) -> None:
        """An online round outlives one of its players, and their link must not."""
        ReviewLink.objects.filter(board__player=player).delete()


def _owns(player: Player, link: ReviewLink) -> bool:
    return link.board.player_id in (player.pk, None)
