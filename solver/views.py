"""The solver's page. It stores nothing: each request reads an address and answers with the next."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import push_url

from solver.address import Address, rules_in
from solver.answer import solve
from solver.display import position_context, setup_context
from solver.errors import BadInput
from solver.query import check_row_count, number_in, read_row

TEMPLATE = "solver/page.html"
# The element that htmx will replace, and the fragment that fills it.
FRAGMENTS = {"solver": "#solver", "position": "#position"}


@require_safe
@vary_on_headers("HX-Target")
def page(request: HttpRequest) -> HttpResponse:
    params = request.GET.dict()
    fragment = FRAGMENTS.get(request.headers.get("HX-Target", ""), "")
    context: dict[str, Any] = setup_context(params) | {"out_of_band": fragment == "#position"}
    try:
        address, context["message"] = _read(params)
    except BadInput as error:
        context["broken"] = error.message
        return render(request, TEMPLATE + fragment, context, status=200 if fragment else 400)

    if "guess" in params:
        try:
            address = _with_entry(address, params)
        except BadInput as error:
            context |= {"message": error.message, "refused": True}
        else:
            if not fragment:
                return redirect(address.url)
    context |= position_context(address, solve(address.query))
    status = 400 if context.get("refused") and not fragment else 200
    response = render(request, TEMPLATE + fragment, context, status=status)
    return push_url(response, False if context.get("refused") else address.url)


def _read(params: Mapping[str, str]) -> tuple[Address, str]:
    """The position, and a notice if changing the rules had to drop its rows."""
    try:
        return Address.read(params), ""
    except BadInput:
        if "setup" not in params:
            raise
        notice = _("Your rows do not fit these rules, so this is a new game. Back returns to them.")
        return Address(rules_in(params)), notice


def _with_entry(address: Address, params: Mapping[str, str]) -> Address:
    if not params.get("bulls") or not params.get("cows"):
        raise BadInput("no_reply", _("Set both the black and the white pegs, even if they are 0."))
    counts = {name: number_in(params[name]) for name in ("bulls", "cows")}
    row = read_row(address.rules, {"guess": params["guess"], **counts})
    edited = number_in(params.get("edit", ""))
    if isinstance(edited, int) and 1 <= edited <= len(address.rows):
        return address.with_row(edited - 1, row)
    check_row_count(len(address.rows) + 1)
    return address.with_row(len(address.rows), row)
