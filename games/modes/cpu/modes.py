from django.utils.translation import gettext_lazy as _

from games.registry import GameMode, register


@register
class AgainstCpu(GameMode):
    name = page = icon = "cpu"
    label = _("vs CPU")
    about = _("Race an Easy, Normal or Hard opponent to each other’s secret.")
    position = 30
