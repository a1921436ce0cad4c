import os
import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from config.hosting.backups import restore


class Command(BaseCommand):
    help = "Put a backup in place of the SQLite database and the site's key. Stop the site first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            key, kept = restore(file)
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", error)
            raise CommandError(f"Cannot restore from {file}: {reason}.") from None
        self.stdout.write(f"Restored {file}.")
        if kept:
            self.stdout.write(f"What it replaced is kept as {kept}.")
        if (os.environ.get("SECRET_KEY") or key) != key:
            self.stderr.write(
                "SECRET_KEY is not the backup's. Unset it, or everyone is signed out."
            )
