from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.players import browser

DAY = 24 * 60 * 60  # Seconds.
SHOWN_SETTINGS = (
    "GUEST_DAYS",
    "GROUP_DAYS",
    "MATCH_HOURS",
    "REVEAL_DAYS",
    "SENDS_EMAIL",
    "PUSH_SERVICES",
)


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    """The periods that the page quotes come from the settings, so they are true of this site."""
    context = {name.lower(): getattr(settings, name) for name in SHOWN_SETTINGS}
    context["backups_kept"] = settings.BACKUPS_KEPT if connection.vendor == "sqlite" else 0
    context["cookie_days"] = {
        "browser": browser.LIFETIME.days,
        "csrf": (settings.CSRF_COOKIE_AGE or 0) // DAY,
        "session": settings.SESSION_COOKIE_AGE // DAY,
        "language": (settings.LANGUAGE_COOKIE_AGE or 0) // DAY,
    }
    return render(request, "games/privacy.html", context)
