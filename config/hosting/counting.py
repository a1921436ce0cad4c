"""Counts requests toward their rates, by address. With Redis, all servers share the counts."""

import logging
import math
import time
from contextlib import suppress

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest
from limits import parse
from redis import RedisError

from config.web.rates import Rate, network_of

logger = logging.getLogger(__name__)


def seconds_to_wait(request: HttpRequest, rate: Rate) -> int:
    """Counts the request. 0 lets it through."""
    limit, counts = parse(settings.RATES[rate]), caches["rates"]
    key = f"{rate}:{network_of(request.META.get('REMOTE_ADDR', ''))}"
    try:
        with suppress(ValueError):  # There is no count, so a period begins.
            if counts.incr(key) <= limit.amount:
                return 0
            ends_at: float = counts.get(f"{key}:ends", 0)
            if (left := ends_at - time.time()) > 0:
                return math.ceil(left)
        period = limit.get_expiry()
        counts.set_many({key: 1, f"{key}:ends": time.time() + period}, period)
    except RedisError as error:
        logger.warning("Rates are not being limited: %s", error)  # Games matter more.
    return 0
