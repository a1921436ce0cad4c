"""A backup is one SQLite file: the site's database, with SECRET_KEY in an extra table."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from games.dashboard.models import Chore, note_done

KEY_TABLE = "backup_secret_key"


def database_file() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This is for SQLite. With PostgreSQL, use pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"]).resolve()


def back_up(target: Path) -> None:
    """Safe while the site runs. If the backup fails, any file already at `target` is unchanged."""
    source = database_file()
    if not source.exists():
        raise CommandError(f"There is no database at {source}. Is DATA_DIR set?")
    if target.resolve() in (*_with_logs(source), settings.DATA_DIR / "secret-key"):
        raise CommandError("That is the site's own database or key. Give another name.")
    draft = _copy(source, target)
    with closing(sqlite3.connect(draft)) as copy, copy:
        copy.execute(f"CREATE TABLE {KEY_TABLE} AS SELECT ? AS key", [settings.SECRET_KEY])
    draft.replace(target)


def keep_daily_backups() -> None:
    """Makes the day's backup if it is missing, and then drops all but the latest BACKUPS_KEPT."""
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    if not (target := folder / f"daily-{timezone.now():%Y-%m-%d}.backup").exists():
        back_up(target)
        note_done(Chore.BACKUP)
    for old in sorted(folder.glob("daily-????-??-??.backup"))[: -settings.BACKUPS_KEPT]:
        old.unlink(missing_ok=True)
    # A server that is stopped during a backup leaves a draft file behind. Today's drafts are kept,
    # because another process may still be writing one.
    for draft in folder.glob(".daily-????-??-??.backup.*"):
        if target.name not in draft.name:
            draft.unlink(missing_ok=True)


def restore(backup: Path) -> tuple[str, Path | None]:
    """Returns the backup's secret key, and where any database that it replaced is kept."""
    database, key_file = database_file(), settings.DATA_DIR / "secret-key"
    key = _key_in(backup)
    _check_stopped(database)
    draft = _copy(backup, database)
    with closing(sqlite3.connect(draft)) as copy, copy:
        copy.execute(f"DROP TABLE {KEY_TABLE}")
    kept = _set_aside(database, key_file) if database.exists() else None
    key_file.touch(mode=0o600)
    key_file.write_text(key)
    draft.replace(database)
    return key, kept


def _set_aside(database: Path, key_file: Path) -> Path:
    """Keeps the current database and key, so that a restore can be undone, and returns where.

    They are kept as a backup. If the database is too damaged to back up, the files are moved into a
    folder as they are.
    """
    kept = database.with_name(f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}")
    try:
        back_up(kept)
    except sqlite3.DatabaseError:
        kept.mkdir(mode=0o700)
        for old in filter(Path.exists, (*_with_logs(database), key_file)):
            shutil.move(old, kept)
    for old in _with_logs(database):
        old.unlink(missing_ok=True)
    return kept


def _with_logs(database: Path) -> list[Path]:
    return [database.with_name(database.name + end) for end in ("", "-wal", "-shm")]


def _open(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=20))


def _copy(source: Path, beside: Path) -> Path:
    draft = beside.with_name(f".{beside.name}.{os.getpid()}")
    draft.touch(mode=0o600, exist_ok=False)
    try:
        with _open(source) as original:
            original.execute("VACUUM INTO ?", [str(draft)])
    except sqlite3.Error:
        draft.unlink()
        raise
    return draft


def _key_in(backup: Path) -> str:
    if not backup.is_file():
        raise CommandError(f"There is no file at {backup}.")
    with suppress(sqlite3.DatabaseError), _open(backup) as copy:
        if copy.execute("PRAGMA quick_check").fetchall() == [("ok",)]:
            return str(copy.execute(f"SELECT key FROM {KEY_TABLE}").fetchone()[0])
    raise CommandError(f"{backup} was not made by `bulls backup`, or is damaged.")


def _check_stopped(database: Path) -> None:
    """Refuses if the site is running.

    The test is to leave write-ahead mode, which SQLite allows only when no other connection has the
    file open.
    """
    if not database.exists():
        return
    try:
        with closing(sqlite3.connect(database, timeout=0)) as current:
            current.execute("PRAGMA journal_mode=DELETE")
    # Only "busy" stops the restore. Any other error may be the damage that it is to repair.
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CommandError("The site is running. Stop it, then restore.") from None
