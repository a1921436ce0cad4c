"""Limits on HTTP requests, enforced before a view does any work."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from config.errors import error
from solver import pool


class LimitsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if _is_too_large(request):
            message = _("A request may hold at most %(bytes)d bytes.")
            return error(request, 413, "too_large", message % {"bytes": settings.MAX_BODY_BYTES})
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, pool.Busy):
            return None
        response = error(request, 429, "busy", _("The solver is busy. Try again in a moment."))
        response["Retry-After"] = pool.RETRY_AFTER
        return response


def _is_too_large(request: HttpRequest) -> bool:
    try:
        return len(request.body) > int(settings.MAX_BODY_BYTES)
    except RequestDataTooBig:
        return True
