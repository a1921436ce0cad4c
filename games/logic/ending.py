"""Why a game is over, beside who won."""

from dataclasses import dataclass
from enum import StrEnum

from games.logic.board import Outcome
from games.logic.duel import Side


class Reason(StrEnum):
    """Why a game ended. A comment beside a reason says which sides `Ending.by` then holds."""

    FOUND = "found"  # The sides that found the secret.
    LIMIT = "limit"
    GAVE_UP = "gave_up"  # The sides that gave up.
    LIE = "lie"  # The sides that were caught lying.
    EXPIRED = "expired"  # The sides that the game was waiting for.
    CANCELLED = "cancelled"  # The side that called the game off before play began.
    CLOSED = "closed"
    LEFT = "left"  # The side whose player deleted their account.
    NO_SECRET = "no_secret"  # The side that won by forfeit but could not reveal to confirm it.
    SET_ASIDE = "set_aside"  # Signing in showed that this attempt cannot count.
    UNKNOWN = "unknown"  # Only the game's result was kept.


@dataclass(frozen=True)
class Ending:
    reason: Reason
    by: tuple[Side, ...]
    outcomes: tuple[Outcome | None, ...]  # One for each board. None where play never began.
