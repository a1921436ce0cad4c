"""The solver's page. It stores nothing: each request reads an address and answers with the next."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import push_url

from solver.address import Address
from solver.answer import solve
from solver.display import position_context, reading_links, setup_context, trial_context
from solver.errors import BadInput
from solver.query import check_reply, check_row_count, number_in, read_row, read_text

TEMPLATE = "solver/page.html"
# The elements that htmx may replace. Each has a fragment of its own name.
FRAGMENTS = {"solver", "position"}


@csrf_exempt  # A pasted game is posted only because it may be long.
@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Target")
def page(request: HttpRequest) -> HttpResponse:
    params = request.GET.dict() | request.POST.dict()
    target = request.headers.get("HX-Target")
    is_fragment = target in FRAGMENTS
    context = setup_context(params) | {"out_of_band": target == "position"}
    url = None
    try:
        address = _apply(_read(params, context), params, context)
    except BadInput as error:
        context["broken"] = error.message
    else:
        url = None if context.get("refused") else address.url
        if url and "guess" in params and not is_fragment:
            return redirect(url)
        context |= position_context(address, solve(address.query))
        context |= trial_context(address, params.get("code", ""))
    if is_fragment:
        return push_url(render(request, f"{TEMPLATE}#{target}", context), url or False)
    return render(request, TEMPLATE, context, status=200 if url else 400)


def _read(params: Mapping[str, str], context: dict[str, Any]) -> Address:
    try:
        return Address.read(params)
    except BadInput:
        if "setup" not in params:
            raise
    address = Address.read({**params, "rows": ""})
    context["message"] = _(
        "Your rows do not fit these rules, so this is a new game. Back returns to them."
    )
    return address


def _apply(address: Address, params: Mapping[str, str], context: dict[str, Any]) -> Address:
    """The position after a typed row or a pasted game. If that is refused, the one before."""
    attempt = address
    try:
        if "text" in params:
            context["pasted"] = True
            rows, context["skipped"] = read_text(address.rules, params["text"], address.look)
            return address.with_rows(rows) if rows else address
        if "guess" in params:
            attempt, index = _with_entry(address, params)
            check_reply(address.rules, attempt.rows[index], attempt.query.rows)
        return attempt
    except BadInput as error:
        if error.readings and "text" in params:
            attempt = address.with_rows(error.readings[0].rows)
        context |= {
            "refused": True,
            "paste_error" if "text" in params else "message": error.message,
            "other_readings": reading_links(attempt, error.readings),
        }
        return address


def _with_entry(address: Address, params: Mapping[str, str]) -> tuple[Address, int]:
    if not params.get("bulls") or not params.get("cows"):
        raise BadInput("no_reply", _("Set both the black and the white pegs, even if they are 0."))
    counts = {name: number_in(params[name]) for name in ("bulls", "cows")}
    row = read_row(address.rules, {"guess": params["guess"], **counts})
    edited = number_in(params.get("edit", ""))
    is_edit = isinstance(edited, int) and 1 <= edited <= len(address.rows)
    index = int(edited) - 1 if is_edit else len(address.rows)
    check_row_count(index + 1)
    address = address.with_row(index, row)
    return address.toggled(index) if index in address.aside else address, index
