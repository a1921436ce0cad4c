import socket
from argparse import ArgumentParser
from typing import Any

import psutil
from django.conf import settings
from django.core.management import BaseCommand, CommandError

from config.hosting import starting

LOOPBACK = {"127.0.0.1", "localhost", "::1"}
EVERYWHERE = {"0.0.0.0", "::"}


class Command(BaseCommand):
    help = "Migrate the database, compile the solver and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        from config.asgi import application
        from config.hosting.daphne import serve

        if not 0 <= port <= 65535:
            raise CommandError(f"A port is a number from 0 to 65535, not {port}.")
        _check_can_listen(host, port)
        has_no_name = settings.ALLOWED_HOSTS == settings.LOCAL_HOSTS
        if host not in LOOPBACK and has_no_name and not settings.SENDS_EMAIL:
            # A phone may reach this computer by any name or address, so allow them all. A forged
            # Host header could only spoil a link in an email, and this site sends no email.
            settings.ALLOWED_HOSTS = ["*"]
        starting.get_ready(self.say)
        if not serve(application, host, port, lambda bound: self.announce(host, bound)):
            raise CommandError(f"Cannot listen on {host}:{port}.")

    def announce(self, host: str, port: int) -> None:
        name = "127.0.0.1" if host in EVERYWHERE else f"[{host}]" if ":" in host else host
        self.say(f"Bulls and Cows is ready at http://{name}:{port}/ (Ctrl-C stops it)")
        if host in EVERYWHERE:
            for address in _network_addresses():
                self.say(f"From another device on this network: http://{address}:{port}/")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _check_can_listen(host: str, port: int) -> None:
    """Runs first, so that nobody waits through a migration only to hear that the port is busy."""
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
        except OSError as error:
            raise CommandError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None


def _network_addresses() -> list[str]:
    return [
        entry.address
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
