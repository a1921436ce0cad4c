from django.utils.translation import gettext_lazy as _

from games.registry import GameMode, register


@register
class TwoPlayers(GameMode):
    name = page = "two-players"
    label = _("2 players")
    icon = "people"
    about = _("One device, passed back and forth. Each of you has private notes.")
    position = 40
    needs_a_friend = True
