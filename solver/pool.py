"""Long searches take turns on a few threads, so that they never crowd out a game."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import BoundedSemaphore
from typing import TypeVar

from django.conf import settings

T = TypeVar("T")

WAITING_PER_THREAD = 3
RETRY_AFTER = 2


class Busy(Exception):
    pass


class Pool:
    def __init__(self, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="search")
        self._places = BoundedSemaphore(threads * (1 + WAITING_PER_THREAD))

    def run(self, search: Callable[[], T]) -> T:
        if not self._places.acquire(blocking=False):
            raise Busy
        try:
            return self._threads.submit(search).result()
        finally:
            self._places.release()


@cache
def shared_pool() -> Pool:
    return Pool(settings.SEARCH_THREADS)
