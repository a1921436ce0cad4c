from django.apps import AppConfig


class PlayersConfig(AppConfig):
    name = "games.players"

    def ready(self) -> None:
        from games.history import merging  # noqa: F401
