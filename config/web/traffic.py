"""What this process is bearing, for the dashboard. It is counted in memory, so it costs nothing."""

import time
from collections import Counter
from threading import Lock

HOUR, HOURS_KEPT = 60 * 60, 24

open_sockets: Counter[str] = Counter()  # By network address.
_refusals: Counter[int] = Counter()  # By the hour.
_lock = Lock()


def note_refusal() -> None:
    """A request or a socket was turned away, for a limit or because the site was too busy."""
    hour = int(time.time() // HOUR)
    with _lock:
        _refusals[hour] += 1
        for old in [each for each in _refusals if each <= hour - HOURS_KEPT]:
            del _refusals[old]


def refusals_in_a_day() -> int:
    hour = int(time.time() // HOUR)
    return sum(_refusals[hour - ago] for ago in range(HOURS_KEPT))


def sockets_open() -> int:
    return open_sockets.copy().total()  # The event loop may be changing it.
