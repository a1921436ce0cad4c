"""The solver's page for other games: larger sizes, word lists and replies of one number.

The game is kept in the page's form, since a word list may be too long for an address.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from config.web.errors import too_large
from config.web.rates import Rate, limited
from solver.answers.answer import Answer, LongAnswer, solve_any
from solver.answers.errors import DIGIT_READINGS, READINGS, BadInput, worded
from solver.answers.meanings import meaning_of
from solver.answers.query import Query, as_number_or_text, read_query, written
from solver.answers.word_lists import is_too_long, words_in
from solver.appearance import Appearance, SymbolStyle
from solver.engine.position import check_row
from solver.engine.rules import ANY_LENGTH, ANY_SYMBOL_COUNT, Code, Row, Rules, Told, legible
from solver.pages.address import CODES_PER_PAGE
from solver.pages.guide import STRATEGIES
from solver.params import flag_in, number_in

TEMPLATE = "solver/other/page.html"
APPEARANCE = Appearance(SymbolStyle.DIGITS)
USUAL = {"symbols": "10", "length": "7", "repeats": "1", "reply": "both", "strategy": "minimax"}
KEPT = (*USUAL, "leading_zero", "words", "text", "notation")
CHOICES = {
    "appearance": APPEARANCE,
    "symbol_counts": list(map(str, ANY_SYMBOL_COUNT)),
    "lengths": list(map(str, ANY_LENGTH)),
    "strategies": STRATEGIES,
    "replies": {
        Told.BOTH: _("Bulls and cows, counted apart"),
        Told.BULLS: _("Only how many are in place"),
        Told.TOTAL: _("Only their total, in any place"),
    },
}
LONGEST_ADDRESS = 2_000
REPAIRS_SHOWN = 8


@limited(Rate.SEARCH)
@csrf_exempt  # The form changes nothing. It is posted only because it may be long.
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    given = request.GET.dict() | request.POST.dict()
    if is_too_long(len(request.body), given):
        return too_large(request, settings.MAX_BODY_BYTES)
    form = USUAL | {name: given[name] for name in KEPT if given.get(name)}
    form["text"] = given.get("instead", form.get("text", "")).strip()
    if "instead" in given:  # A repair sends the mended rows, as plain numbers.
        form.pop("notation", None)
    entry = {name: given.get(name, "").strip() for name in ("guess", "first", "second")}
    entry = {"guess": given["use"]} if "use" in given else entry
    is_a_row = bool(entry.get("first") or entry.get("second"))
    context: dict[str, Any] = {
        **CHOICES,
        "form": form,
        "entry": entry,
        "has_words": "words" in given,
    }
    if "words" in given and not given["words"].strip():
        return render(request, TEMPLATE, context)
    try:
        query = _query(form)
        # The text was read, so the form keeps its notation even if the new row is refused.
        context["is_read"] = True
        if is_a_row:
            after = _with_row(form, query, _row_in(entry, query.rules))
            query = _query(after)
        elif entry["guess"]:
            guess = _guess_in(entry, query.rules)
            query.options.rate = [guess] if query.rules.can_be_listed else []
        answer = solve_any(query)
    except BadInput as error:
        context["problem"] = error.message_in(APPEARANCE)
        context["choices"] = [(name, meaning_of(name)) for name in error.choices]
        return render(request, TEMPLATE, context, status=400)
    if is_a_row:
        context |= {"form": after, "entry": {}}
    state = context["form"] | context["entry"]
    if request.method == "POST" and (address := _address(state, answer)):
        return redirect(address)
    return render(request, TEMPLATE, context | _outlook(answer))


def _query(form: Mapping[str, str]) -> Query:
    fields: dict[str, object] = {name: form[name] for name in ("reply", "strategy", "text")}
    fields |= {"notation": form.get("notation") or None, "limit": CODES_PER_PAGE}
    if "words" in form:
        return read_query(fields | {"words": words_in(form["words"])})
    size = {name: as_number_or_text(form[name]) for name in ("symbols", "length")}
    with worded():
        flags = {name: flag_in(form, name, True) for name in ("repeats", "leading_zero")}
    return read_query(fields | size | flags)


def _guess_in(entry: Mapping[str, str], rules: Rules) -> Code:
    with worded(gettext("Guess")):
        rules.check_symbols(guess := rules.spell(entry["guess"]))
    return guess


def _row_in(entry: Mapping[str, str], rules: Rules) -> Row:
    """The row in the entry form. Each count has its own box, and an empty box means 0."""
    guess = _guess_in(entry, rules)
    labels = {
        Told.BOTH: {"first": gettext("Bulls"), "second": gettext("Cows")},
        Told.BULLS: {"first": gettext("Bulls")},
        Told.TOTAL: {"first": gettext("Total")},
    }
    with worded():
        counts = [
            number_in({label: legible(entry[box]) or "0"}, label, range(rules.length + 1)) or 0
            for box, label in labels[rules.reply].items()
        ]
        row = Row(guess, *counts) if rules.reply is Told.BOTH else rules.row_of(guess, *counts)
        check_row(rules, row)
    return row


def _with_row(form: dict[str, str], query: Query, row: Row) -> dict[str, str]:
    """The form with `row` added to the end of its text.

    If the text's notation or header would misread the new row, all the rows are rewritten as plain
    numbers. Doubted lines are kept below them.
    """
    rows = [*query.rows, row]
    longer = form | {"text": f"{form['text']}\n{_as_text(query.rules, [row])}".strip()}
    with suppress(BadInput):
        if list(_query(longer).rows) == rows:
            return longer
    lines = [_as_text(query.rules, rows), *(doubt.text for doubt in query.paste.doubts)]
    return form | {"text": "\n".join(lines), "notation": ""}


def _address(form: Mapping[str, str], answer: Answer | LongAnswer) -> str:
    """The address to redirect to after a POST, or "" to answer without a redirect.

    A redirect solves the game again, so only a game with few codes gets one. The address must also
    be short, and the text must hold nothing but rows.
    """
    address = reverse("solver-other", query={name: value for name, value in form.items() if value})
    is_quick = answer.query.rules.total <= 10_000
    return (
        address
        if is_quick and len(address) <= LONGEST_ADDRESS and not answer.query.paste.skipped
        else ""
    )


def _outlook(answer: Answer | LongAnswer) -> dict[str, Any]:
    rules, rows = answer.query.rules, answer.query.rows
    context = {"answer": answer, "rules": rules, "paste": answer.query.paste}
    if isinstance(answer, LongAnswer):
        return context | {"is_long": True, "lines": [(row, None) for row in rows]}
    repairs = []
    for repair in answer.findings.repairs[:REPAIRS_SHOWN]:
        row = Row(rows[repair.row - 1].guess, *repair.reply)
        repairs.append(
            (repair, row, _as_text(rules, [*rows[: repair.row - 1], row, *rows[repair.row :]]))
        )
    return context | {
        "position": answer.position,
        "lines": list(zip(rows, answer.position.counts, strict=True)),
        "repairs": repairs,
        "readings": [(READINGS | DIGIT_READINGS)[each.kind] for each in answer.findings.readings],
        # The templates shared with `/solver/` read the strategy from `address.strategy`.
        "address": answer.query.options,
    }


def _as_text(rules: Rules, rows: list[Row]) -> str:
    lines = (" ".join(map(str, [row.guess, *written(rules, row.reply).values()])) for row in rows)
    return "\n".join(lines)


def address_for(params: Mapping[str, str]) -> str:
    """Where to redirect a `/solver/` address whose rules only this page takes. Otherwise ""."""
    symbols, length = (as_number_or_text(params.get(name, "")) for name in ("symbols", "length"))
    is_larger = symbols in range(11, ANY_SYMBOL_COUNT.stop) or length in range(7, ANY_LENGTH.stop)
    if not (is_larger or params.get("words") or params.get("reply") in (Told.BULLS, Told.TOTAL)):
        return ""
    rows = (row for row in params.get("rows", "").split("_") if not row.startswith("x"))
    text = "\n".join(row.removesuffix(".q").replace(".", " ") for row in rows)
    kept = {name: params[name] for name in KEPT if name in params}
    return reverse("solver-other", query={"symbols": "6", "length": "4", "text": text} | kept)
