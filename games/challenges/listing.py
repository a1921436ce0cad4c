from dataclasses import dataclass

from django.db.models import Count

from games.challenges.models import Challenge
from games.models import Mode, Result
from games.players.models import Player
from games.variants import Variant


@dataclass(frozen=True)
class Listed:
    url: str
    variant: Variant
    results: int | None  # None for a challenge that the player is guessing.


def open_challenges(player: Player, most: int) -> list[Listed]:
    """Those that the player has begun and not finished, then those that they set."""
    begun = player.boards.filter(mode=Mode.CHALLENGE, result=None).order_by("-touched_at")
    tokens = [source.partition(":")[2] for source in begun.values_list("source", flat=True)[:most]]
    guessing = Challenge.objects.filter(token__in=tokens, closed=False)
    own = list(player.challenges.filter(closed=False).order_by("-created_at")[:most])
    finished = Result.objects.filter(board__source__in=[challenge.source for challenge in own])
    counts = dict(finished.values_list("board__source").annotate(Count("id")))
    return [
        *(Listed(c.get_absolute_url(), Variant(c.variant), None) for c in guessing),
        *(Listed(c.get_absolute_url(), Variant(c.variant), counts.get(c.source, 0)) for c in own),
    ]
