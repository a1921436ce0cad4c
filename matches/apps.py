from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class MatchesConfig(AppConfig):
    name = "matches"
    verbose_name = _("Online")

    def ready(self) -> None:
        from matches.notifications import rounds  # noqa: F401
