import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from config.web.errors import json_error, too_large
from config.web.rates import Rate, limited
from solver.answers import schema
from solver.answers.answer import solve_any
from solver.answers.errors import BadInput
from solver.answers.meanings import meaning_of, with_choices
from solver.answers.query import read_query
from solver.answers.word_lists import is_too_long
from solver.api.openapi import document

PREFLIGHT = {
    "Allow": "POST, OPTIONS",
    "Access-Control-Allow-Methods": "POST",
    "Access-Control-Allow-Headers": "Content-Type",
    "Access-Control-Max-Age": "86400",
}


@limited(Rate.SEARCH)
@csrf_exempt  # This view reads no cookie and changes nothing.
def solve_view(request: HttpRequest) -> HttpResponse:
    if request.method == "OPTIONS":
        return HttpResponse(status=204, headers=PREFLIGHT)
    if request.method != "POST":
        response = json_error(405, "method_not_allowed", _("Send the game as JSON, with POST."))
        response["Allow"] = "POST"
        return response
    try:
        may_have_words = len(request.body) <= settings.MAX_BODY_BYTES or b'"words"' in request.body
        data = _json_in(request) if may_have_words else None
        if is_too_long(len(request.body), data if isinstance(data, dict) else {}):
            return too_large(request, settings.MAX_BODY_BYTES)
        return JsonResponse(solve_any(read_query(data)).as_json())
    except BadInput as error:
        choices = [
            {"notation": name, "meaning": meaning_of(name), "row": row._asdict()}
            for name, row in error.choices.items()
        ]
        message = with_choices(error, "notation")
        problem = {"code": error.code, "message": message, "choices": choices}
        return json_error(400, **schema.Problem.model_validate(problem).model_dump())


@require_safe
def description(request: HttpRequest) -> HttpResponse:
    return JsonResponse(document())


def _json_in(request: HttpRequest) -> object:
    try:
        return json.loads(request.body)
    except json.JSONDecodeError as error:
        message = _("The body is not JSON: see line %(line)d, column %(column)d.")
        raise BadInput(
            "bad_json", message % {"line": error.lineno, "column": error.colno}
        ) from None
    except (ValueError, RecursionError):
        message = _("The body is not UTF-8, or is nested too deeply, or holds too long a number.")
        raise BadInput("bad_json", message) from None
