"""Everything that is stored about an account, except secrets that it may not know yet."""

from typing import Any, cast

from games.players.models import Player, User
from games.players.signals import data_wanted, results_wanted

RESULT_FIELDS = ("mode", "variant", "level", "outcome", "solved", "guesses", "hints", "day")


def export(user: User) -> dict[str, Any]:
    player, _created = Player.objects.get_or_create(user=user)
    results_wanted.send(Player, player=player)
    boards = player.boards.select_related("result").prefetch_related("guesses")
    data = {
        "name": user.username,
        "email": user.email,
        "joined": user.date_joined,
        "results": list(player.results.order_by("id").values(*RESULT_FIELDS)),
        "boards": [
            {
                "mode": board.mode,
                "variant": board.variant,
                "started": board.started_at,
                "rows": [row._asdict() for row in board.state.rows],
                "notes": board.notes,
                "hints": board.hints,
                "secret": board.secret if hasattr(board, "result") else None,
            }
            for board in boards.order_by("started_at")
        ],
        "challenges": [
            {
                "link": challenge.get_absolute_url(),
                "variant": challenge.variant,
                "created": challenge.created_at,
                "secret": None if challenge.is_hidden_from_setter() else challenge.secret,
            }
            for challenge in player.challenges.all()
        ],
    }
    for _receiver, more in data_wanted.send(Player, player=player):
        data |= cast(dict[str, Any], more)
    return data
