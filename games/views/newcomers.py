from games.players.models import Player

FIRST_GAMES = 3


def is_newcomer(player: Player | None) -> bool:
    """Whether the player has under `FIRST_GAMES` results. Each reply is explained to a newcomer."""
    return player is None or not player.boards.results()[FIRST_GAMES - 1 : FIRST_GAMES].exists()
