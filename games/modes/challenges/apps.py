from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ChallengesConfig(AppConfig):
    name = "games.modes.challenges"
    verbose_name = _("Challenge")

    def ready(self) -> None:
        from games.modes.challenges.work import panels  # noqa: F401
