"""The solver's page. It stores nothing: each request reads an address and answers with the next."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from config.web.htmx import HtmxRequest
from config.web.rates import Rate, limited
from solver.answers.answer import solve
from solver.answers.errors import BadInput
from solver.answers.query import check_reply
from solver.pages import other_games
from solver.pages.address import Address
from solver.pages.display import (
    position_context,
    rating_context,
    reading_links,
    setup_context,
    trial_context,
)
from solver.pages.pasting import read_paste

TEMPLATE = "solver/page.html"


@limited(Rate.SEARCH)
@csrf_exempt  # A pasted game is posted only because it may be long.
@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Target")
def page(request: HtmxRequest) -> HttpResponse:
    params = request.GET.dict() | request.POST.dict()
    if request.method != "POST" and (elsewhere := other_games.address_for(params)):
        return redirect(elsewhere)
    context = setup_context(params)
    try:
        address = _read(params, context)
    except BadInput as error:
        context["broken"] = error.message_in(context["appearance"])
    else:
        if request.htmx.target == "rating":
            return render(request, "solver/rating.html", rating_context(address, params))
        if "text" in params:
            address, context["paste"] = read_paste(address, params["text"], params.get("notation"))
        elif "guess" in params:
            address = _with_entry(address, params, context)
            if "refused" not in context and not request.htmx.target:
                return redirect(address.url)
        context |= position_context(address, solve(address.query))
        context |= trial_context(address, params.get("code", ""))
    if request.htmx.target == "report":
        return render(request, "solver/paste.html#report", context)
    if request.htmx.target:
        return render(request, f"{TEMPLATE}#solver", context)
    is_refused = any(context.get(name) for name in ("broken", "refused", "impossible")) or (
        "paste" in context and context["paste"].problem
    )
    return render(request, TEMPLATE, context, status=400 if is_refused else 200)


def _read(params: Mapping[str, str], context: dict[str, Any]) -> Address:
    """Reads the address. `setup` means that the rules have just been chosen.

    In that case, if any row does not fit the new rules, all the rows are dropped.
    """
    try:
        return Address.read(params)
    except BadInput:
        if "setup" not in params:
            raise
    context["message"] = _(
        "Your rows do not fit these rules, so this is a new game. Back returns to them."
    )
    return Address.read({**params, "rows": ""})


def _with_entry(address: Address, params: Mapping[str, str], context: dict[str, Any]) -> Address:
    """The position with the typed row in it, or `address` unchanged if the row is refused."""
    attempt = address
    try:
        attempt, row = address.with_entry(params)
        check_reply(address.rules, row, attempt.query.rows)
    except BadInput as error:
        context["refused"] = True
        context["message"] = error.message_in(address.appearance)
        context["other_readings"] = reading_links(attempt, error.readings)
        return address
    return attempt
