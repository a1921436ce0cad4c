"""A browser is known by a random key in a cookie. The database holds only the key's hash."""

import hashlib
import re
import secrets
from collections.abc import Callable, Mapping
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from solver.engine.refusals import Refusal

COOKIE = "browser"
LIFETIME = timedelta(days=400)  # The longest that browsers allow.


class NoCookie(Refusal):
    """An action came without the cookie that says whose it is."""


def _key_in(cookies: Mapping[str, str]) -> str | None:
    key = cookies.get(COOKIE, "")
    return key if re.fullmatch(r"[A-Za-z0-9_-]{43}", key) else None


def browser_of(cookies: Mapping[str, str]) -> str | None:
    key = _key_in(cookies)
    return hashlib.sha256(key.encode()).hexdigest() if key else None


def require_browser(request: HttpRequest) -> str:
    if browser := browser_of(request.COOKIES):
        return browser
    raise NoCookie


class BrowserMiddleware:
    """Every page sets the cookie, or renews it."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        key = _key_in(request.COOKIES)
        is_page = response.get("Content-Type", "").startswith("text/html")
        # A form posted from another site comes without the cookie, and must not replace it.
        is_foreign = request.method == "POST" and response.status_code == 403
        if is_page and not is_foreign and response.status_code != 404:
            response.set_cookie(
                COOKIE,
                key or secrets.token_urlsafe(32),
                max_age=LIFETIME,
                httponly=True,
                samesite="Lax",
                secure=settings.SESSION_COOKIE_SECURE,
            )
        return response
