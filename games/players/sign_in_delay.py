"""Slows repeated failed sign-ins without letting a stranger lock anyone out.

Failures count against a name *at an address*. A browser that has signed in under that name
before has a count of its own, which nobody who shares its address can touch.
"""

import hashlib
import math
import time

from django.core.cache import cache
from django.http import HttpRequest

from games.players.browser import browser_of

FREE_TRIES = 5
LONGEST_WAIT = 300
HOUR = 60 * 60
KNOWN_FOR = 90 * 24 * HOUR


class Attempts:
    def __init__(self, request: HttpRequest, name: str) -> None:
        browser = browser_of(request.COOKIES)
        self.known_key = _key("known", name, browser) if browser else None
        is_known = self.known_key and cache.get(self.known_key)
        self.key = _key("failed", name, browser if is_known else request.META.get("REMOTE_ADDR"))

    def seconds_to_wait(self) -> int:
        return max(0, math.ceil(cache.get(f"{self.key}:until", 0) - time.time()))

    def failed(self) -> None:
        cache.add(self.key, 0, HOUR)
        failures = cache.incr(self.key)
        if failures >= FREE_TRIES:
            wait = min(5 * 2 ** min(failures - FREE_TRIES, 10), LONGEST_WAIT)
            cache.set(f"{self.key}:until", time.time() + wait, wait)
            cache.touch(self.key, HOUR)

    def succeeded(self) -> None:
        cache.delete(self.key)
        if self.known_key:
            cache.set(self.known_key, True, KNOWN_FOR)


def _key(kind: str, name: str, place: str | None) -> str:
    return f"sign-in:{kind}:{hashlib.sha256(repr((name.lower(), place)).encode()).hexdigest()}"
