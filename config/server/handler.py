from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _

from config.errors import try_later


class Handler(ASGIHandler):
    """Every view is synchronous, so a request crosses to its thread once and stays there."""

    under_way = 0

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        if self.under_way >= settings.MAX_REQUESTS:
            message = _("The site is very busy. Try again in a moment.")
            return try_later(request, 503, "overloaded", message, 5)
        self.under_way += 1
        try:
            return await sync_to_async(self.get_response)(request)
        finally:
            self.under_way -= 1
