"""Reads settings from the environment. A bad value stops the start with a sentence."""

from pathlib import Path
from typing import Any, TypeVar

import environ
from django.core.exceptions import ImproperlyConfigured

N = TypeVar("N", int, float)

env = environ.Env()

POSTGRESQL = "django.db.backends.postgresql"
SQLITE = "django.db.backends.sqlite3"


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


def database(data_dir: Path) -> dict[str, Any]:
    url = env.str("DATABASE_URL", "")
    default = {"ENGINE": SQLITE, "NAME": data_dir / "db.sqlite3"}
    config: dict[str, Any] = env.db_url_config(url) if url else default
    if config.get("ENGINE") == POSTGRESQL:
        # Every request has a thread, and so a connection, of its own: without a pool that is slow.
        pool = {"min_size": 2, "max_size": positive("DATABASE_POOL", 10), "timeout": 10}
        options: dict[str, Any] = {"pool": pool}
        config["CONN_HEALTH_CHECKS"] = True
    elif config.get("ENGINE") == SQLITE:
        options = {
            # A transaction takes the write lock as it starts, since rows cannot be locked.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    else:
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql:// or sqlite://.")
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}
