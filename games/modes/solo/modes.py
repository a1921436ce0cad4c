from django.utils.translation import gettext_lazy as _

from games.registry import GameMode, register


@register
class Solo(GameMode):
    name = page = "solo"
    label = _("Solo")
    position = 10
