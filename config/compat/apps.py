from django.apps import AppConfig


class CompatConfig(AppConfig):
    """It is installed before any mode, so that the old names are there when a mode is loaded."""

    name = "config.compat"

    def ready(self) -> None:
        from config.compat import pages  # noqa: F401
