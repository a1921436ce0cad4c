"""Error responses. Each holds a sentence: on a page for people, or in JSON for the API and htmx."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from config.web.traffic import note_refusal


def json_error(status: int, code: str, message: str, **more: object) -> JsonResponse:
    return JsonResponse({"error": {"code": code, "message": message, **more}}, status=status)


def error(request: HttpRequest, status: int, code: str, message: str) -> HttpResponse:
    # A request may be refused before the middleware has given it `request.htmx`.
    if request.path.startswith("/api/") or HtmxDetails(request):
        return json_error(status, code, message)
    # Drawn without the request, whose session or host may be what went wrong.
    page = render_to_string("error.html", {"status": status, "message": message})
    return HttpResponse(page, status=status)


def try_later(
    request: HttpRequest, status: int, code: str, message: str, seconds: int
) -> HttpResponse:
    note_refusal()
    response = error(request, status, code, message)
    response["Retry-After"] = seconds
    return response


def too_large(request: HttpRequest, most: int) -> HttpResponse:
    message = _(
        "A request may hold at most %(bytes)d bytes. "
        "If this is a long text, send only the part that holds the game."
    )
    return error(request, 413, "too_large", message % {"bytes": most})


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        message = _("This site does not answer to that name. Its host can add it to ALLOWED_HOSTS.")
    else:
        message = _("That request could not be read.")
    return error(request, 400, "bad_request", message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error(request, 403, "forbidden", _("That page is not open to you."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Views raise Http404 with a sentence; the resolver raises it with the patterns that it tried.
    reason = exception.args[0] if exception.args else None
    message = reason if isinstance(reason, str) else _("There is nothing at this address.")
    return error(request, 404, getattr(exception, "code", "not_found"), message)


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("Something went wrong on our side. Your game is saved, so please try again.")
    return error(request, 500, "server_error", message)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    get_token(request)  # This sets a valid CSRF cookie, so that the page can try again.
    if settings.CSRF_COOKIE_NAME in request.COOKIES:
        message = _("This page was open for too long. Reload it and try again.")
    else:
        message = _("Playing needs cookies, to remember your game. Allow them and try again.")
    return error(request, 403, "stale_token", message)
