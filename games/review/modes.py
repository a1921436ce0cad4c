from typing import Any

from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.logic.setup import Setup
from games.models import Board, Boards, Game
from games.players.models import Player
from games.registry import GameMode, register
from games.review.models import ReviewLink
from solver.engine.rules import Code


@register
class PlayOn(GameMode):
    """The mode of a game that is taken up again from a row of its review.

    This mode's hooks also export and delete the links to a player's shared reviews.
    """

    name = "play-on"
    label = _("Playing on")
    position = 90
    is_shareable = False  # Its secret may be that of a daily or a challenge.
    is_on_dashboard = False  # Each new game deletes the player's previous one.

    def url(self, board: Board) -> str:
        return reverse("play-on")

    def why_uncounted(self, board: Board) -> str:
        return gettext("You played on from a review, knowing the secret.")

    def cover_up(self, player: Player, setup: Setup, secret: Code) -> None:
        delete_games(player.boards.filter(mode=self.name, setup=setup, secret=secret))

    def merge(self, guest: Player, account: Player) -> None:
        """Keeps only the latest game, since the guest and the account may each have had one."""
        own = account.boards.filter(mode=self.name)
        if latest := own.order_by("-started_at").first():
            delete_games(own.exclude(id=latest.id))

    def export(self, player: Player) -> dict[str, Any]:
        links = ReviewLink.objects.filter(board__game__board__player=player).distinct()
        return {
            "shared_reviews": [link.get_absolute_url() for link in links if _owns(player, link)]
        }

    def forget(self, player: Player) -> None:
        """Deletes the player's review links, which would otherwise survive with an online round."""
        ReviewLink.objects.filter(board__player=player).delete()


def delete_games(boards: Boards) -> None:
    Game.objects.filter(board__in=boards).delete()


def _owns(player: Player, link: ReviewLink) -> bool:
    return link.board.player_id in (player.pk, None)
