"""Where sockets do their database work, away from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")

IS_SQLITE = connection.vendor == "sqlite"
# SQLite has one writer at a time. PostgreSQL's round trips can overlap.
_threads = ThreadPoolExecutor(1 if IS_SQLITE else 2, thread_name_prefix="matches")


async def in_database(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def run() -> T:
        try:
            return function(*args, **kwargs)
        finally:
            if not IS_SQLITE:  # SQLite keeps its connection, which saves a third of a move.
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(_threads, run)
