"""The load on this process, for the dashboard. It is counted in memory, so it costs no queries."""

import time
from collections import Counter
from threading import Lock

HOUR, HOURS_KEPT = 60 * 60, 24

open_sockets: Counter[str] = Counter()  # By network address.
_refusals: Counter[int] = Counter()  # By the hour.
_lock = Lock()


def note_refusal() -> None:
    """Counts a request or socket that was turned away, by a limit or because the site was busy."""
    hour = int(time.time() // HOUR)
    with _lock:
        _refusals[hour] += 1
        for old in [each for each in _refusals if each <= hour - HOURS_KEPT]:
            del _refusals[old]


def refusals_in_a_day() -> int:
    hour = int(time.time() // HOUR)
    return sum(_refusals[hour - ago] for ago in range(HOURS_KEPT))


def sockets_open() -> int:
    # Copied first, because the event loop may be changing the counter.
    return open_sockets.copy().total()
