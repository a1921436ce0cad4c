"""System checks that explain each misconfiguration that would otherwise go wrong quietly."""

import os
from collections.abc import Iterator
from ipaddress import ip_network
from typing import Any

from django.conf import settings
from django.core import checks
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from limits import parse

from config.environment import POSTGRESQL

LONGEST_NAME = 30


@checks.register()
def values_can_be_read(**kwargs: Any) -> list[checks.CheckMessage]:
    return list(_unreadable())


def _unreadable() -> Iterator[checks.CheckMessage]:
    for name, rate in settings.RATES.items():
        try:
            parse(rate)
        except ValueError:
            yield checks.Error(
                f"{name} is not a rate.", "Write it like 100/minute.", id="bulls.E001"
            )
    for proxy in settings.TRUSTED_PROXIES:
        try:
            is_everyone = ip_network(proxy, strict=False).prefixlen == 0
        except ValueError:
            is_everyone = True
        if is_everyone:
            hint = "List your proxies' own addresses or networks, like 127.0.0.1,10.0.0.0/8."
            yield checks.Error(f"TRUSTED_PROXIES cannot hold {proxy!r}.", hint, id="bulls.E002")
    if len(settings.SITE_NAME) > LONGEST_NAME:
        hint = f"Keep it to {LONGEST_NAME} characters, so that it fits the head of a phone's page."
        yield checks.Error("SITE_NAME is too long.", hint, id="bulls.E006")
    try:
        validate_email(settings.CONTACT_EMAIL or "none@example.com")
    except ValidationError:
        hint = "Give the address alone, like games@example.com."
        yield checks.Error("CONTACT_EMAIL is not an email address.", hint, id="bulls.E007")
    if "CHANGE-ME" in settings.SECRET_KEY:
        hint = "Set it to what `openssl rand -hex 32` prints."
        yield checks.Error(
            "SECRET_KEY is the sample, which anyone can read.", hint, id="bulls.E005"
        )
    if settings.REDIS_URL and not settings.REDIS_URL.startswith(("redis://", "rediss://")):
        hint = "Write it like redis://127.0.0.1:6379/0."
        yield checks.Error("REDIS_URL is not a Redis address.", hint, id="bulls.E003")
    if any("/" in host or host.rpartition(":")[2].isdigit() for host in settings.ALLOWED_HOSTS):
        hint = "Give names alone, like play.example.com."
        yield checks.Error("ALLOWED_HOSTS holds a scheme or a port.", hint, id="bulls.E004")


@checks.register()
def parts_fit_together(**kwargs: Any) -> list[checks.CheckMessage]:
    has_postgresql = settings.DATABASES["default"]["ENGINE"] == POSTGRESQL
    has_names = settings.ALLOWED_HOSTS != settings.LOCAL_HOSTS
    troubles = [
        (
            "bulls.W001",
            has_postgresql and not settings.REDIS_URL,
            "Without Redis, a move is pushed only within the process that received it.",
            "Set REDIS_URL, or run exactly one process.",
        ),
        (
            "bulls.W002",
            settings.REDIS_URL and not has_postgresql,
            "Redis is shared between servers, but SQLite is not.",
            "Set DATABASE_URL, or keep to one machine.",
        ),
        (
            "bulls.W003",
            has_postgresql and not os.environ.get("SECRET_KEY"),
            "Each machine would make a key of its own, and reject the others' sign-ins.",
            "Set the same SECRET_KEY on all of them.",
        ),
        (
            "bulls.W004",
            settings.HTTPS and not settings.TRUSTED_PROXIES,
            "No proxy is trusted to say that a request used HTTPS, so pages redirect forever.",
            "Set TRUSTED_PROXIES to the proxy's address.",
        ),
        (
            "bulls.W005",
            settings.TRUSTED_PROXIES and not settings.HTTPS,
            "Without HTTPS, the cookies that hold players' games travel in the clear.",
            "Set HTTPS=1 once the proxy has a certificate.",
        ),
        (
            "bulls.W006",
            (settings.TRUSTED_PROXIES or settings.SENDS_EMAIL) and not has_names,
            "The site does not know its public name, so it answers to localhost alone.",
            "Set ALLOWED_HOSTS.",
        ),
        (
            "bulls.W007",
            settings.SENDS_EMAIL and settings.DEFAULT_FROM_EMAIL.endswith("@localhost"),
            "Most mail servers drop mail that comes from localhost.",
            "Set EMAIL_FROM.",
        ),
        (
            "bulls.W008",
            settings.DEBUG and has_names,
            "With DEBUG on, an error page can show a player's secret.",
            "Leave DEBUG unset on a site that others can reach.",
        ),
        (
            "bulls.W009",
            settings.BACKUPS_KEPT and has_postgresql,
            "The site backs up only SQLite, so BACKUPS_KEPT does nothing.",
            "Back PostgreSQL up with pg_dump, on a timer.",
        ),
    ]
    return [checks.Warning(text, hint, id=id_) for id_, applies, text, hint in troubles if applies]
