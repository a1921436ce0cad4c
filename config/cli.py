"""The `bulls` command, which is also manage.py."""

import io
import os
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line

# These work straight after installing, before the site has ever been served.
NEED_TABLES = {"createsuperuser", "purge_expired", "rollover_daily", "runserver"}


def own_version() -> str:
    project = Path(__file__).parents[1] / "pyproject.toml"
    if project.exists():  # This is a checkout, and not an installed package.
        return str(tomllib.loads(project.read_text("utf-8"))["project"]["version"])
    return version("bulls-and-cows")


def main() -> None:
    if sys.argv[1:2] == ["version"] or "--version" in sys.argv:  # Django would give its own.
        print(f"bulls {own_version()}")
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A terminal may lack a player's letters.
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018
        if NEED_TABLES.intersection(sys.argv[1:2]):
            django.setup()
            from config.hosting import starting

            starting.migrate(only_if_empty=True)
    except (CommandError, ImproperlyConfigured, OSError) as error:
        sys.exit(f"Cannot start: {error}")
    execute_from_command_line()
