from django.utils.translation import gettext_lazy as _

from games.registry import GameMode, register


@register
class Solo(GameMode):
    name = page = "solo"
    label = _("Solo")
    position = 10


@register
class AgainstCpu(GameMode):
    name = page = icon = "cpu"
    label = _("vs CPU")
    about = _("Race an Easy, Normal or Hard opponent to each other’s secret.")
    position = 30


@register
class TwoPlayers(GameMode):
    name = page = "two-players"
    label = _("2 players")
    icon = "people"
    about = _("One device, passed back and forth. Each of you has private notes.")
    position = 40
    needs_a_friend = True
