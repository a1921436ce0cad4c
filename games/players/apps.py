from django.apps import AppConfig
from django.utils.translation import pgettext_lazy


class PlayersConfig(AppConfig):
    name = "games.players"
    verbose_name = pgettext_lazy("a part of the admin", "Players")
