"""The `bulls` command, which is also manage.py."""

import os
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line

from config.hosting import starting

# These work straight after installing, before the site has ever been served.
NEED_TABLES = {"createsuperuser", "purge_expired", "rollover_daily"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018
        if NEED_TABLES.intersection(sys.argv[1:2]):
            django.setup()
            starting.migrate(only_if_empty=True)
    except (CommandError, ImproperlyConfigured, OSError) as error:
        sys.exit(f"Cannot start: {error}")
    execute_from_command_line()
