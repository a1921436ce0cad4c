"""A public page also has an address in each language, such as /ko/daily/."""

from collections.abc import Callable

from django import template
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language_from_path

register = template.Library()


@register.filter(is_safe=True)
def without_language(path: str) -> str:
    return path.removeprefix(f"/{code}") if (code := get_language_from_path(path)) else path


class LanguageAddressMiddleware:
    """Routes an address such as /ko/daily/ by `LANGUAGE_URLCONF`, so its links keep the /ko/.

    Django's `LocaleMiddleware`, which must come next, then reads the language from the address.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not (language := get_language_from_path(request.path_info)):
            return self.get_response(request)
        request.urlconf = settings.LANGUAGE_URLCONF
        response = self.get_response(request)
        has_chosen = settings.LANGUAGE_COOKIE_NAME in request.COOKIES | response.cookies
        if request.method == "POST" and not has_chosen:
            # Playing leads to private pages, whose addresses have no language prefix. The cookie
            # carries the language there.
            response.set_cookie(
                settings.LANGUAGE_COOKIE_NAME,
                language,
                max_age=settings.LANGUAGE_COOKIE_AGE,
                secure=settings.LANGUAGE_COOKIE_SECURE,
                samesite="Lax",
            )
        return response
