"""Sends the site's mail. A visitor must not be told of a failure, so the dashboard shows it."""

import logging
import re
from datetime import timedelta

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import QuerySet
from django.utils import timezone

from games.players.models import FailedMail

logger = logging.getLogger(__name__)
KEPT_FOR = timedelta(days=30)


def send(subject: str, body: str, to: str) -> FailedMail | None:
    try:
        reply_to = [settings.CONTACT_EMAIL] if settings.CONTACT_EMAIL else []
        EmailMessage(subject, body, to=[to], reply_to=reply_to).send()
    except (OSError, ValueError) as error:  # SMTP's and TLS's errors are among these.
        reason = re.sub(
            r"[^\s<'\"]{1,64}@[^\s>'\"]+", "…", f"{type(error).__name__}: {error}"[:300]
        )
        logger.error("A mail was not sent: %s", reason)
        FailedMail.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
        return FailedMail.objects.create(reason=reason)
    return None


def recent_failures() -> QuerySet[FailedMail]:
    return FailedMail.objects.filter(at__gte=timezone.now() - KEPT_FOR).order_by("-at")
