from django.apps import AppConfig


class ChallengesConfig(AppConfig):
    name = "games.modes.challenges"

    def ready(self) -> None:
        from games.modes.challenges.work import panels  # noqa: F401
