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

# These commands create the tables if there are none, so they work straight after installing.
NEED_TABLES = {"createsuperuser", "purge_expired", "rollover_daily", "runserver"}


def own_version() -> str:
    project = Path(__file__).parents[1] / "pyproject.toml"
    if project.exists():  # This is a checkout, and not an installed package.
        return str(tomllib.loads(project.read_text("utf-8"))["project"]["version"])
    return version("bulls-and-cows")


def main() -> None:
    # Django would print its own version.
    if sys.argv[1:2] == ["version"] or "--version" in sys.argv:
        print(f"bulls {own_version()}")
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal's encoding may lack some of the letters in a player's name.
        sys.stdout.reconfigure(errors="backslashreplace")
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
