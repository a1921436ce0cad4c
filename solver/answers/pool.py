"""Long searches take turns on a few threads, so that they never crowd out a game."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import BoundedSemaphore
from typing import TypeVar

from django.conf import settings

T = TypeVar("T")

RETRY_AFTER = 2


class Busy(Exception):
    pass


def _give_way() -> None:
    """Lowers this thread's priority, so that games go first when cores are short.

    Only Linux gives each thread its own priority.
    """
    if sys.platform == "linux":
        os.nice(10)


class Pool:
    def __init__(self, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, "search", initializer=_give_way)
        self._places = BoundedSemaphore(threads)

    def run(self, search: Callable[[], T]) -> T:
        if not self._places.acquire(timeout=settings.MAX_WAIT_SECONDS / 2):
            raise Busy
        try:
            return self._threads.submit(search).result()
        finally:
            self._places.release()


@cache
def shared_pool() -> Pool:
    return Pool(settings.SEARCH_THREADS)
