"""What has to be done before the site can be used."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from threading import Thread

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from filelock import BaseFileLock, FileLock, Timeout

from config.hosting import jobs
from config.hosting.backups import database_file
from matches.notifications import sending
from solver.engine.optimal import may_search
from solver.engine.warm import warm_up_pages, warm_up_search

MIGRATION_LOCK = 5040


@cache  # The cache also keeps the lock alive for as long as the process runs.
def be_the_only_server() -> BaseFileLock | None:
    """Takes a lock that stops a second server from using the same SQLite file without Redis.

    Without Redis, a move made on one server would never be pushed to a player on another.
    """
    if connection.vendor != "sqlite" or settings.REDIS_URL:
        return None
    lock = FileLock(f"{database_file()}.serving", blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise CommandError(
            "Another server is using this database, and without Redis neither would hear of the "
            "other's moves. Stop it, or set REDIS_URL for both."
        ) from None
    except OSError as error:
        raise CommandError(f"Cannot use the database: {error}") from None
    return lock


def get_ready(say: Callable[[str], None]) -> None:
    """All that a server does before it listens."""
    be_the_only_server()
    migrate()
    if are_kernels_compiled():
        warm_up_search()
    else:
        say("Compiling the solver. This happens once, and takes about half a minute.")
        _compile(warm_up_pages)
        may_search.clear()
        Thread(target=_finish_compiling, name="compiling", daemon=True).start()
    warm_up_pages()
    jobs.start()
    if settings.PUSH_SERVICES:
        sending.start()


def migrate(*, only_if_empty: bool = False) -> None:
    """Migrates under a lock, so processes that start together take turns, even across machines."""
    is_shared = connection.vendor == "postgresql"
    try:
        with FileLock(settings.DATA_DIR / "migrate.lock"), connection.cursor() as cursor:
            if only_if_empty and connection.introspection.table_names(cursor):
                return
            if is_shared:
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            call_command("migrate", interactive=False, verbosity=0)
            if is_shared:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
    except OperationalError as error:
        raise CommandError(f"Cannot use the database: {error}") from None
    connection.close()  # A migration may have left the connection with a large cache.
    if not is_shared:
        # Keep a connection open, because SQLite deletes its write-ahead log when the last one
        # closes.
        connection.ensure_connection()


def _compiled_mark() -> Path:
    """The file whose presence shows that the kernels have been compiled.

    Its name is a hash of what makes Numba compile again: the versions of Python and Numba, and the
    CPU. The kernels' source is already hashed into the folder's name.
    """
    from llvmlite import binding  # type: ignore[import-untyped]

    cpu = binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten()
    target = repr([sys.implementation.cache_tag, version("numba"), cpu])
    name = f"compiled-{hashlib.sha256(target.encode()).hexdigest()[:12]}"
    return Path(os.environ["NUMBA_CACHE_DIR"]) / name


def are_kernels_compiled() -> bool:
    return _compiled_mark().exists()


def _compile(warm_up: Callable[[], None]) -> None:
    """Compiles in a child process, because the compiler never frees the 100 MB that it takes."""
    mark = _compiled_mark()
    mark.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(mark.with_suffix(".lock")):
        program = f"from solver.engine import warm; warm.{warm_up.__name__}()"
        subprocess.run([sys.executable, "-c", program], cwd=settings.BASE_DIR, check=True)


def _finish_compiling() -> None:
    """Compiles the search kernels while the site is already serving.

    Until they are ready, a request that cannot wait for the exact price of a guess gets an
    estimate.
    """
    try:
        _compile(warm_up_search)
        _compiled_mark().touch()
    finally:
        may_search.set()
    warm_up_search()
