from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext_lazy as _

from games.logic.riddle import read_clues
from games.logic.setup import Setup
from games.modes.practice.models import Answer
from games.players.models import Player
from games.registry import GameMode, Purpose, register
from games.setups.presets import name_of
from solver.engine.position import contradicted
from solver.engine.rules import Code


@register
class Practice(GameMode):
    """This mode stores answers to positions. It has no games."""

    # The name is not "practice", because a site may have its own mode of that name, copied from the
    # example in an earlier release's manual.
    name = page = "best-guess"
    label = _("Practice")
    icon = "hint"
    about = _("Find the best guess in a position, or take on the dodger.")
    position = 27
    purpose = Purpose.GET_BETTER
    is_on_dashboard = False

    def cover_up(self, player: Player, setup: Setup, secret: Code) -> None:
        """Deletes the answers whose position may come from a game with this secret.

        Such a position could be set again, and it also appears in the player's download.
        """
        own = player.answers.filter(setup=setup, level=0).exclude(rows="")
        telling = [each.id for each in own if not contradicted(read_clues(each.rows), secret)]
        own.filter(id__in=telling).delete()

    def merge(self, guest: Player, account: Player) -> None:
        guest.answers.update(player=account)

    def export(self, player: Player) -> dict[str, Any]:
        answers = (
            {
                "variant": name_of(answer.setup),
                "rows": [row._asdict() for row in read_clues(answer.rows)] if answer.rows else [],
                "guess": answer.guess,
                "right": answer.is_right,
                "at": answer.at,
            }
            for answer in player.answers.order_by("at")
        )
        return {"practice": list(answers)}

    def forget(self, player: Player) -> None:
        player.answers.all().delete()

    def owners(self) -> QuerySet[Player]:
        return Player.objects.filter(Exists(Answer.objects.filter(player=OuterRef("id"))))
