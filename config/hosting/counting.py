"""Counts requests toward their rates, by address. With Redis, all servers share the counts."""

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

from config.web.rates import Rate, network_of

logger = logging.getLogger(__name__)


def seconds_to_wait(request: HttpRequest, rate: Rate) -> int:
    """Counts the request. 0 lets it through."""
    key = parse(settings.RATES[rate]), rate, network_of(request.META.get("REMOTE_ADDR", ""))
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
