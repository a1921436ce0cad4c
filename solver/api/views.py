import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from config.web.errors import json_error
from config.web.rates import Rate, limited
from solver.answers import schema
from solver.answers.answer import solve
from solver.answers.errors import BadInput
from solver.answers.meanings import meaning_of, with_choices
from solver.answers.query import read_query
from solver.api.openapi import document

PREFLIGHT = {
    "Allow": "POST, OPTIONS",
    "Access-Control-Allow-Methods": "POST",
    "Access-Control-Allow-Headers": "Content-Type",
    "Access-Control-Max-Age": "86400",
}


@limited(Rate.SEARCH)
@csrf_exempt  # It reads no cookie and changes nothing.
def solve_view(request: HttpRequest) -> HttpResponse:
    if request.method == "OPTIONS":
        return HttpResponse(status=204, headers=PREFLIGHT)
    if request.method != "POST":
        response = json_error(405, "method_not_allowed", _("Send the game as JSON, with POST."))
        response["Allow"] = "POST"
        return response
    try:
        return JsonResponse(solve(read_query(_json_in(request))).as_json())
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
