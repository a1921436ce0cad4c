"""Why a game is over, beside who won."""

from dataclasses import dataclass
from enum import StrEnum

from games.logic.board import Outcome
from games.logic.duel import Side


class Reason(StrEnum):
    """Each says who is named in `Ending.by`."""

    FOUND = "found"  # Those who found the secret.
    LIMIT = "limit"
    GAVE_UP = "gave_up"  # Those who did.
    LIE = "lie"  # Those who were caught.
    EXPIRED = "expired"  # Those who were waited for.
    CANCELLED = "cancelled"  # Whoever called it off before play began.
    CLOSED = "closed"
    LEFT = "left"  # Whoever deleted their account.
    NO_SECRET = "no_secret"  # Whoever could not confirm the win that a forfeit gave them.
    SET_ASIDE = "set_aside"  # Signing in showed that this attempt cannot count.
    UNKNOWN = "unknown"  # Only its result was kept.


@dataclass(frozen=True)
class Ending:
    reason: Reason
    by: tuple[Side, ...]
    outcomes: tuple[Outcome | None, ...]  # For each board. None if play never began.
