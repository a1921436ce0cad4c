from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DailyConfig(AppConfig):
    name = "daily"
    verbose_name = _("Daily")

    def ready(self) -> None:
        from daily.together import panels  # noqa: F401
