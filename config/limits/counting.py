"""Which rate each request counts toward, by address. With Redis, all servers share the counts."""

import logging
import math
import time
from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from limits import parse
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from config.server.proxies import household

logger = logging.getLogger(__name__)

SEARCHES = {"solver", "solve-api", "review", "match-review", "download"}
POSTS = {
    **dict.fromkeys(["online", "match", "handover", "new-challenge"], "RATE_CREATE"),
    **dict.fromkeys(
        ["account", "sign-up", "login", "delete-account", "password_change"], "RATE_SIGN_IN"
    ),
    "password_reset_confirm": "RATE_SIGN_IN",
    "password_reset": "RATE_EMAIL",
}


def rate_for(request: HttpRequest) -> str | None:
    """The name of the setting that limits this request."""
    name = request.resolver_match.url_name if request.resolver_match else None
    if name in SEARCHES:
        return "RATE_SEARCH"
    return POSTS.get(name or "", "RATE_PLAY") if request.method == "POST" else None


def seconds_to_wait(request: HttpRequest, rate: str) -> int:
    """Counts the request. 0 lets it through."""
    key = parse(settings.RATES[rate]), rate, household(request.META.get("REMOTE_ADDR", ""))
    try:
        if limiter().hit(*key):
            return 0
        return max(1, math.ceil(limiter().get_window_stats(*key).reset_time - time.time()))
    except RedisError as error:
        logger.warning("Rates are not being limited: %s", error)  # Games matter more.
        return 0


@cache
def limiter() -> FixedWindowRateLimiter:
    if settings.REDIS_URL:
        options: dict[str, Any] = settings.REDIS_OPTIONS
        return FixedWindowRateLimiter(RedisStorage(settings.REDIS_URL, **options))
    return FixedWindowRateLimiter(MemoryStorage())
