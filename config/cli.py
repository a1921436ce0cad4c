"""The `bulls` command, which is also manage.py."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"Cannot start: {error}")
    execute_from_command_line()
