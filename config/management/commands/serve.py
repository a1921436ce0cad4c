import socket
from argparse import ArgumentParser
from typing import Any

import psutil
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from filelock import FileLock

from solver.engine.warm import warm_up

LOOPBACK = {"127.0.0.1", "localhost", "::1"}
MIGRATION_LOCK = 5040
EVERYWHERE = {"0.0.0.0", "::"}


class Command(BaseCommand):
    help = "Migrate the database, compile the solver and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        from config.asgi import application
        from config.server import CannotListen, serve

        if not 0 <= port <= 65535:
            raise CommandError(f"A port is a number from 0 to 65535, not {port}.")
        has_no_name = settings.ALLOWED_HOSTS == settings.LOCAL_HOSTS
        if host not in LOOPBACK and has_no_name and not settings.SENDS_EMAIL:
            # A phone may know this computer by any address. Only a mailed link could be misled.
            settings.ALLOWED_HOSTS = ["*"]
        with FileLock(settings.DATA_DIR / "start.lock"):
            _migrate()
            self.say("Warming up the solver. The first start compiles it, which takes a while.")
            warm_up()
        try:
            serve(application, host, port, lambda bound: self.announce(host, bound))
        except CannotListen as reason:
            raise CommandError(f"Cannot listen on {host}:{port}: {reason}.") from None

    def announce(self, host: str, port: int) -> None:
        name = "127.0.0.1" if host in EVERYWHERE else f"[{host}]" if ":" in host else host
        self.say(f"Bulls and Cows is ready at http://{name}:{port}/ (Ctrl-C stops it)")
        if host in EVERYWHERE:
            for address in _network_addresses():
                self.say(f"From another device on this network: http://{address}:{port}/")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _migrate() -> None:
    """Servers that start together on several machines take turns."""
    is_shared = connection.vendor == "postgresql"
    try:
        with connection.cursor() as cursor:
            if is_shared:
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            call_command("migrate", interactive=False, verbosity=0)
            if is_shared:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
    except OperationalError as error:
        raise CommandError(f"Cannot use the database: {error}") from None
    if is_shared:
        connection.close()  # Back to the pool. SQLite's stays open, which keeps its log warm.


def _network_addresses() -> list[str]:
    return [
        entry.address
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
