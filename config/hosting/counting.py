"""Counts each IP address's requests against the rate limits. With Redis, servers share counts."""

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
    """Counts the request, and returns 0 if it is within the rate, or else the seconds to wait."""
    limit, counts = parse(settings.RATES[rate]), caches["rates"]
    key = f"{rate}:{network_of(request.META.get('REMOTE_ADDR', ''))}"
    try:
        # `incr` raises this if there is no count yet. A new period then begins below.
        with suppress(ValueError):
            if counts.incr(key) <= limit.amount:
                return 0
            ends_at: float = counts.get(f"{key}:ends", 0)
            if (left := ends_at - time.time()) > 0:
                return math.ceil(left)
        period = limit.get_expiry()
        counts.set_many({key: 1, f"{key}:ends": time.time() + period}, period)
    except RedisError as error:
        # Letting people play matters more than limiting them, so the request goes through.
        logger.warning("Rates are not being limited: %s", error)
    return 0
