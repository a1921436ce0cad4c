"""What happens to a player's matches when something happens to the player."""

from typing import Any

from django.dispatch import receiver

from games.players import signals
from games.players.models import Player
from matches.models import Match, Seat
from matches.referee import end_expired


@receiver(signals.browser_changed_hands)
def keep_seats(browser: str, account: Player | None, **kwargs: Any) -> None:
    """A seat stays with its browser, and plays on for whoever is signed in there now."""
    end_expired(Match.objects.filter(seats__browser=browser))
    seats = Seat.objects.filter(browser=browser)
    if seats.exists():
        seats.update(player=account or Player.objects.get_or_create(browser=browser)[0])


@receiver(signals.results_wanted)
def write_results(player: Player, **kwargs: Any) -> None:
    end_expired(Match.objects.filter(seats__player=player))


@receiver(signals.data_wanted)
def export_matches(player: Player, **kwargs: Any) -> dict[str, Any]:
    return {
        "matches": [
            {
                "link": seat.match.get_absolute_url(),
                "variant": seat.match.variant,
                "seat": seat.side,
                "wins": seat.wins,
                "notes": seat.notes,
                "moves": list(
                    seat.match.log.order_by("id").values("round", "side", "kind", "fields")
                ),
            }
            for seat in player.seats.select_related("match")
        ]
    }
