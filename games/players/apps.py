from django.apps import AppConfig


class PlayersConfig(AppConfig):
    name = "games.players"

    def ready(self) -> None:
        from games.players import merging  # noqa: F401
