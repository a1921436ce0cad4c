from games.players.models import Player

FIRST_GAMES = 3


def is_newcomer(player: Player | None) -> bool:
    """Through their first games, each reply is explained."""
    return player is None or not player.boards.results()[FIRST_GAMES - 1 : FIRST_GAMES].exists()
