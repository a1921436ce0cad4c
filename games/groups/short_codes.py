"""Short codes for joining, which a class reads off the projector and types at `/join/`."""

import secrets
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone

from games.groups.models import Group
from solver.engine.rules import as_code

# Leaves out characters that are easily confused: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B and U V.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
LENGTH = 6


def renew_code(group: Group) -> None:
    """Extends the group's short code if it still works, and otherwise draws a new one.

    A code that has expired is never revived.
    """
    code = group.live_code
    group.short_code_until = timezone.now() + timedelta(hours=settings.JOIN_CODE_HOURS)
    while True:
        group.short_code = code or "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        with suppress(IntegrityError), transaction.atomic():
            group.save(update_fields=["short_code", "short_code_until"])
            return


def find_by_code(typed: str) -> Group | None:
    code = as_code(typed).upper().replace("-", "")
    if len(code) != LENGTH or set(code) - set(ALPHABET):
        return None
    return Group.objects.filter(short_code=code, short_code_until__gt=timezone.now()).first()
