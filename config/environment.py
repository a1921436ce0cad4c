"""Reads settings from the environment. A bad value stops start-up with a readable message."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

import environ
from django.core.exceptions import ImproperlyConfigured

N = TypeVar("N", int, float)

env = environ.Env()

POSTGRESQL = "django.db.backends.postgresql"
SQLITE = "django.db.backends.sqlite3"
IMPLICIT_TLS_PORT = 465


def positive(name: str, default: N) -> N:
    text = env.str(name, "")
    try:
        value = type(default)(text or default)
    except ValueError:
        value = type(default)(0)
    if not 0 < value < 10**9:
        raise ImproperlyConfigured(f"{name} must be a number above 0, not {text!r}.")
    return value


def names(name: str) -> list[str]:
    return [item.strip() for item in env.str(name, "").split(",") if item.strip()]


def _read_url(name: str, read: Callable[[str], dict[str, Any]], scheme: str) -> dict[str, Any]:
    """Parses the URL in the variable `name`. Its password may be plain or percent-encoded."""
    if not (url := env.str(name, "")):
        return {}
    if found := re.fullmatch(r"([\w+]+://[^:/]*:)(.*)(@[^@]*)", url):
        url = found[1] + quote(found[2], safe="%") + found[3]
    try:
        return read(url)
    except (ValueError, ImproperlyConfigured):  # The original error may quote the password.
        message = f"{name} cannot be read. Write it like {scheme}://user:password@host:port."
        raise ImproperlyConfigured(message) from None


def email() -> dict[str, Any]:
    config = _read_url("EMAIL_URL", env.email_url_config, "smtp+tls")
    if (
        config.get("EMAIL_PORT") == IMPLICIT_TLS_PORT
    ):  # This port never uses STARTTLS, whatever the URL's scheme says.
        config |= {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False}
    if config and not config.get("EMAIL_PORT"):
        usual = 587 if config.get("EMAIL_USE_TLS") else 25
        config["EMAIL_PORT"] = IMPLICIT_TLS_PORT if config.get("EMAIL_USE_SSL") else usual
    return config


def database(data_dir: Path) -> dict[str, Any]:
    default = {"ENGINE": SQLITE, "NAME": data_dir / "db.sqlite3"}
    config: dict[str, Any] = _read_url("DATABASE_URL", env.db_url_config, "postgresql") or default
    if config.get("ENGINE") == POSTGRESQL:
        # The pool needs room for all the server's threads, or one kind of request could starve
        # another.
        most = positive("DATABASE_POOL", 20)
        pool = {"min_size": min(2, most), "max_size": most, "timeout": 10}
        options: dict[str, Any] = {"pool": pool}
        config["CONN_HEALTH_CHECKS"] = True
    elif config.get("ENGINE") == SQLITE:
        options = {
            # SQLite cannot lock rows, so a transaction takes the write lock as it starts.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # On macOS, a write is sure to reach the disk only with fullfsync.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        }
        # Each of the server's few threads keeps its connection for ten minutes. Reconnecting makes
        # SQLite read the latest statistics for its query planner.
        config["CONN_MAX_AGE"] = 600
    else:
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql:// or sqlite://.")
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}
