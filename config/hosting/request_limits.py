"""Limits on HTTP requests, enforced before a view does any work."""

import logging
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from redis import RedisError

from config.hosting import counting
from config.web.errors import error, too_large, try_later
from config.web.languages import without_language
from config.web.rates import rate_of
from solver.answers import pool

TAKE_WORDS = ("/api/v1/solve", "/solver/other/")

logger = logging.getLogger(__name__)


class LimitsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        takes_words = without_language(request.path) in TAKE_WORDS
        most = settings.MAX_WORDS_BYTES if takes_words else settings.MAX_BODY_BYTES
        if _is_over(request, most):
            return too_large(request, most)
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            # PostgreSQL rejects any query whose text holds a NUL.
            return error(request, 400, "bad_request", _("An address cannot hold a NUL character."))
        return self.get_response(request)

    def process_view(self, request: HttpRequest, view: Any, *args: Any) -> HttpResponse | None:
        rate = rate_of(view, request.method)
        if rate and (seconds := counting.seconds_to_wait(request, rate)):
            message = _("This network has reached the limit of %(rate)s. Wait %(seconds)d seconds.")
            message %= {"rate": settings.RATES[rate], "seconds": seconds}
            return try_later(request, 429, "rate_limited", message, seconds)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, pool.Busy):
            message = _("The solver is busy. Try again in a moment.")
            return try_later(request, 429, "busy", message, pool.RETRY_AFTER)
        if isinstance(exception, OperationalError | InterfaceError | RedisError):
            logger.error("A request was asked to come back later: %r", exception)
            message = _("The site cannot reach its storage just now. Try again in a moment.")
            return try_later(request, 503, "unavailable", message, 5)
        return None


def _is_over(request: HttpRequest, most: int) -> bool:
    try:
        return len(request.body) > most
    except RequestDataTooBig:
        return True
