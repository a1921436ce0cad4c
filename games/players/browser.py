"""A browser is known by a random key in a cookie. The database holds only the key's hash."""

import hashlib
import re
import secrets
from collections.abc import Callable, Mapping
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.crypto import salted_hmac

from solver.engine.refusals import Refusal

COOKIE = "browser"
# Holds `account_tag`. Scripts read it to keep different accounts' games apart on one device.
ACCOUNT_COOKIE = "account"
LIFETIME = timedelta(days=400)  # The longest that browsers allow.


class NoCookie(Refusal):
    """An action came without the cookie that identifies its browser."""


class SignedOut(Refusal):
    """An action belongs to an account that is not signed in at this browser."""


def account_tag(request: HttpRequest) -> str:
    """An opaque tag by which a page's script tells accounts apart. A guest's tag is empty."""
    # The user id in the session would not do: it outlives a deleted or disabled account.
    account = request.user.pk
    return salted_hmac("account-tag", str(account)).hexdigest()[:16] if account else ""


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
    """Sets or renews the browser's cookie and the CSRF cookie on every page."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        key = _key_in(request.COOKIES)
        is_page = response.get("Content-Type", "").startswith("text/html")
        # A form posted from another site arrives without the cookie. A new key would replace the
        # browser's real one, so only GET and HEAD may create a key.
        may_mint = request.method in ("GET", "HEAD")
        if is_page and (key or may_mint) and response.status_code != 404:
            _set(response, COOKIE, key or secrets.token_urlsafe(32), httponly=True)
        if is_page and may_mint:
            # Any page may send the moves that wait in the outbox, and needs the CSRF cookie to do
            # so.
            get_token(request)
        if key and request.session.accessed and response.status_code < 500:
            tag = account_tag(request)
            if not tag and ACCOUNT_COOKIE in request.COOKIES:
                response.delete_cookie(ACCOUNT_COOKIE, samesite="Lax")
            elif tag != request.COOKIES.get(ACCOUNT_COOKIE, ""):
                _set(response, ACCOUNT_COOKIE, tag, httponly=False)
        return response


def _set(response: HttpResponse, name: str, value: str, *, httponly: bool) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, LIFETIME, httponly=httponly, samesite="Lax", secure=secure)
