"""Slows repeated failed sign-ins without letting a stranger lock anyone out.

Failures are counted for each pair of a name and a network address. A browser that has signed in
under that name before has a count of its own, which others at the same address cannot affect.
"""

import hashlib
import math
import time

from django.core.cache import cache
from django.http import HttpRequest

from config.web.rates import network_of
from games.players.browser import browser_of
from games.players.models import fold

FREE_TRIES = 5
LONGEST_WAIT = 300
HOUR = 60 * 60
KNOWN_FOR = 90 * 24 * HOUR


class Attempts:
    def __init__(self, request: HttpRequest, name: str) -> None:
        browser = browser_of(request.COOKIES)
        self.known_key = _key("known", name, browser) if browser else None
        is_known = self.known_key and cache.get(self.known_key)
        place = browser if is_known else network_of(request.META.get("REMOTE_ADDR", ""))
        self.key = _key("failed", name, place)
        self.until_key = f"{self.key}:until"

    def begin(self) -> int:
        """Returns the seconds that the visitor must wait, or 0 if the try may go ahead.

        A try counts as failed from now until `succeeded` is called. If failures were counted
        afterwards, any number of tries could get through while the first was being checked.
        """
        if seconds := self._seconds_to_wait():
            return seconds
        cache.add(self.key, 0, HOUR)
        tries = cache.incr(self.key)
        if tries >= FREE_TRIES:
            wait = min(5 * 2 ** min(tries - FREE_TRIES, 10), LONGEST_WAIT)
            if not cache.add(self.until_key, time.time() + wait, wait):
                cache.decr(self.key)
                return max(1, self._seconds_to_wait())
            cache.touch(self.key, HOUR)
        return 0

    def _seconds_to_wait(self) -> int:
        return max(0, math.ceil(cache.get(self.until_key, 0) - time.time()))

    def succeeded(self) -> None:
        cache.delete_many([self.key, self.until_key])
        if self.known_key:
            cache.set(self.known_key, True, KNOWN_FOR)


def _key(kind: str, name: str, place: str | None) -> str:
    return f"sign-in:{kind}:{hashlib.sha256(repr((fold(name), place)).encode()).hexdigest()}"
