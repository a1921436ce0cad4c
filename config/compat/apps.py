from django.apps import AppConfig


class CompatConfig(AppConfig):
    name = "config.compat"

    def ready(self) -> None:
        from config.compat import pages  # noqa: F401
