"""When a form is sent twice by a double tap, the second request gets the first one's response.

The browser drops the response to the first tap, and with it the cookies of a new session. If the
second request were handled afresh, it would find the name taken, or the old password wrong.
"""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from redis import RedisError

from games.players.browser import COOKIE, browser_of

View = TypeVar("View", bound=Callable[..., Any])

KEPT_FOR = 30  # Seconds.
LONGEST_WAIT = 10
UNDER_WAY = "under way"


def answered_once(view: View) -> View:
    """Marks a view function or class whose form cannot succeed twice."""
    view.is_answered_once = True  # type: ignore[attr-defined]
    return view


class DoubleTapMiddleware:
    """Must come before the session middleware, so that it sees every cookie a response sets."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if getattr(request, "is_first_tap", False):
            with suppress(RedisError):
                _keep(request, response)
        return response

    def process_view(self, request: HttpRequest, view: Any, *args: Any) -> HttpResponse | None:
        is_marked = hasattr(getattr(view, "view_class", view), "is_answered_once")
        if not (is_marked and request.method == "POST" and browser_of(request.COOKIES)):
            return None
        key, deadline = _key(request, request.COOKIES), time.monotonic() + LONGEST_WAIT
        with suppress(RedisError):
            while not cache.add(key, UNDER_WAY, LONGEST_WAIT) and time.monotonic() < deadline:
                if isinstance(first := cache.get(key), HttpResponse):
                    return first
                time.sleep(0.05)
            request.is_first_tap = True  # type: ignore[attr-defined]
        return None


def _keep(request: HttpRequest, response: HttpResponse) -> None:
    before = _key(request, request.COOKIES)
    if response.status_code != 302:
        cache.delete(before)
        return
    # The second tap may come after the browser has taken the new cookies.
    after = _key(request, request.COOKIES | {n: c.value for n, c in response.cookies.items()})
    cache.set_many({before: response, after: response}, KEPT_FOR)


def _key(request: HttpRequest, cookies: Mapping[str, str]) -> str:
    names = COOKIE, settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME
    form = [item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken"]
    said = repr([request.path, [cookies.get(name, "") for name in names], form])
    return f"form:{salted_hmac('double-tap', said, algorithm='sha256').hexdigest()}"
