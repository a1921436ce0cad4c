import sqlite3
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from config.hosting.backups import back_up
from games.dashboard.models import Chore, note_done


class Command(BaseCommand):
    help = "Copy the SQLite database and the site's key into one file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.is_dir():
            raise CommandError(f"{file} is a folder. Give the name of a file.")
        try:
            back_up(file)
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", error)
            raise CommandError(f"Cannot back up to {file}: {reason}.") from None
        # Just before an upgrade, the table that records backups may not exist yet.
        with suppress(DatabaseError):
            note_done(Chore.BACKUP)
        self.stdout.write(f"Backed up to {file}. It holds the site's key, so keep it private.")
