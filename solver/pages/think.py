"""Think of a number, and the solver finds it. The game so far is all in the address."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from config.web.rates import Rate, limited
from solver.answers.answer import solve
from solver.answers.errors import BadInput, worded
from solver.answers.query import check_reply
from solver.engine.book import book_for
from solver.engine.position import Position
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Rules, row_for
from solver.engine.strategies import Strategy
from solver.pages.address import Address
from solver.pages.display import RowView
from solver.pages.explain import explain

TEMPLATE = "solver/think.html"
KINDS = {
    Rules(10, 3, repeats=False): _("3 digits"),
    BULLS_AND_COWS: _("4 digits"),
    Rules(10, 5, repeats=False): _("5 digits"),
    CLASSIC: _("Colours"),
}


@limited(Rate.SEARCH)
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    params, problem = request.GET.dict(), ""
    address = Address(BULLS_AND_COWS)
    try:
        address = replace(Address.read(params, BULLS_AND_COWS), aside=frozenset())
        if "guess" in params:
            answered, row = address.with_entry(params)
            check_reply(address.rules, row, [])
            address = answered
            params.pop("edit", None)
        slips = _slips(address, params["code"]) if "code" in params else {}
    except BadInput as error:
        problem, slips = error.message_in(address.appearance, params.get("code", "")), {}
    context = _turn(address, params) | slips | {"problem": problem, "typed": params.get("code")}
    return render(request, TEMPLATE, context, status=400 if problem else 200)


def _turn(address: Address, params: Mapping[str, str]) -> dict[str, Any]:
    rules, rows = address.rules, address.rows
    # A book (a stored strategy) answers at once. Without one, FEWEST would take a second a turn.
    book = book_for(rules)
    strategy = Strategy.FEWEST if book and book.follow(rows) else Strategy.ENTROPY
    answer = solve(replace(address, strategy=strategy).query)
    edited = address.index_of(params.get("edit", ""))
    next_guess = answer.advice.best.guess if answer.advice else None
    clues = address.with_rows(rows[:-1]) if answer.position.solved else address
    counts = zip(rows, answer.position.counts, strict=True) if answer.position.remaining else ()
    return {
        "explanation": explain(clues, Position.of(rules, clues.rows)),
        "lines": [RowView(number, *counted) for number, counted in enumerate(counts, 1)],
        "address": address,
        "appearance": address.appearance,
        "kinds": [(Address(each).search, name, each == rules) for each, name in KINDS.items()],
        "position": answer.position,
        "guess": next_guess if edited is None else rows[edited].guess,
        "edit": None if edited is None else edited + 1,
        "counts": range(rules.length + 1),
        "suspects": {repair.row for repair in answer.findings.repairs},
        "undo": address.with_rows(rows[:-1]).search,
        "again": address.with_rows().search,
    }


def _slips(address: Address, typed: str) -> dict[str, Any]:
    """Given the player's secret, finds the replies that they got wrong."""
    code = address.appearance.read(typed)
    with worded():
        address.rules.check(code)
    true_rows = tuple(row_for(code, row.guess) for row in address.rows)
    pairs = enumerate(zip(address.rows, true_rows, strict=True), 1)
    return {
        "code": code,
        "slips": [(number, given, true) for number, (given, true) in pairs if given != true],
        "mended": address.with_rows(true_rows).search,
    }
