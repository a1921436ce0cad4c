"""The dashboard's one line that says whether all is well."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import intcomma, naturaltime
from django.db import connection
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.translation import gettext as _

from config.web import traffic
from games.dashboard.models import Chore

STARTED_AT = timezone.now()
# A chore is one of the site's regular jobs. It is overdue when it has not been done for this long.
# Each period is longer than the chore's schedule, to leave some slack.
ROLLOVER_WITHIN = timedelta(hours=24, minutes=10)
PURGE_WITHIN = timedelta(hours=2)
BACKUP_WITHIN = timedelta(days=2)
MANY_REFUSALS = 100
LEAST_FREE_BYTES = 2**30


@dataclass(frozen=True)
class Sign:
    words: str
    is_well: bool = True


def health() -> list[Sign]:
    return [*_chores(), *_traffic(), _disk()]


def _chores() -> Iterator[Sign]:
    done = dict(Chore.objects.values_list("name", "done_at"))
    yield _chore(_("Last rollover: %s"), done.get(Chore.ROLLOVER), ROLLOVER_WITHIN)
    # The purge runs at half past the hour, so a new site is timed from when the server started.
    yield _chore(_("Last purge: %s"), done.get(Chore.PURGE), PURGE_WITHIN, STARTED_AT)
    if connection.vendor == "sqlite":  # PostgreSQL's backups are made without the site knowing.
        yield _chore(_("Last backup: %s"), done.get(Chore.BACKUP), BACKUP_WITHIN)


def _chore(
    words: str, done_at: datetime | None, within: timedelta, or_since: datetime | None = None
) -> Sign:
    since = done_at or or_since
    is_well = since is not None and timezone.now() - since < within
    return Sign(words % (naturaltime(done_at) if done_at else _("never")), is_well)


def _traffic() -> Iterator[Sign]:
    refused = traffic.refusals_in_a_day()
    yield Sign(_("Open sockets: %s") % intcomma(traffic.sockets_open()))
    yield Sign(_("Refused in 24 hours: %s") % intcomma(refused), refused < MANY_REFUSALS)


def _disk() -> Sign:
    free = shutil.disk_usage(settings.DATA_DIR).free
    return Sign(_("Free disk: %s") % filesizeformat(free), free >= LEAST_FREE_BYTES)
