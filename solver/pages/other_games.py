"""The solver for the rest of the family. Its state is its form, since words fit no address."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from config.web.errors import too_large
from config.web.rates import Rate, limited
from solver.answers.answer import Answer, LongAnswer, solve_any
from solver.answers.errors import DIGIT_READINGS, READINGS, BadInput
from solver.answers.meanings import meaning_of
from solver.answers.query import as_number_or_text, read_query, written
from solver.answers.word_lists import is_too_long, words_in
from solver.appearance import Appearance, SymbolStyle
from solver.engine.rules import ANY_LENGTH, ANY_SYMBOL_COUNT, Row, Rules, Told
from solver.pages.address import CODES_PER_PAGE
from solver.pages.guide import STRATEGIES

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
@csrf_exempt  # It is posted only because it may be long.
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    given = request.GET.dict() | request.POST.dict()
    if is_too_long(len(request.body), given):
        return too_large(request, settings.MAX_BODY_BYTES)
    form = USUAL | {name: given[name] for name in KEPT if given.get(name)}
    form["text"] = given.get("instead", form.get("text", ""))  # A repair sends the mended rows.
    entry = {name: given.get(name, "").strip() for name in ("guess", "first", "second")}
    entry = {"guess": given["use"]} if "use" in given else entry
    is_a_row = bool(entry.get("first") or entry.get("second"))
    text = f"{form['text'].strip()}\n{' '.join(entry.values()) if is_a_row else ''}".strip()
    context: dict[str, Any] = {
        **CHOICES,
        "form": form,
        "entry": entry,
        "has_words": "words" in given,
    }
    if "words" in given and not given["words"].strip():
        return render(request, TEMPLATE, context)
    try:
        rate = [entry["guess"]] if entry["guess"] and not is_a_row else []
        answer = solve_any(read_query(_fields(form) | {"text": text, "rate": rate}))
    except BadInput as error:
        context["problem"] = error.message_in(APPEARANCE)
        context["choices"] = [(name, meaning_of(name)) for name in error.choices]
        return render(request, TEMPLATE, context, status=400)
    form["text"], context["entry"] = text, {} if is_a_row else entry
    if request.method == "POST" and (address := _address(form | context["entry"], answer)):
        return redirect(address)
    return render(request, TEMPLATE, context | _outlook(answer))


def _fields(form: Mapping[str, str]) -> dict[str, object]:
    fields: dict[str, object] = {name: form.get(name) for name in ("reply", "strategy", "notation")}
    fields["limit"] = CODES_PER_PAGE
    if "words" in form:
        return fields | {"words": words_in(form["words"])}
    size = {name: as_number_or_text(form[name]) for name in ("symbols", "length")}
    return fields | size | {name: form.get(name) != "0" for name in ("repeats", "leading_zero")}


def _address(form: Mapping[str, str], answer: Answer | LongAnswer) -> str:
    """A short game with nothing but rows in it gets an address, unless that would search again."""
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
        "address": answer.query.options,  # The usual page's templates look there for the strategy.
    }


def _as_text(rules: Rules, rows: list[Row]) -> str:
    lines = (" ".join(map(str, [row.guess, *written(rules, row.reply).values()])) for row in rows)
    return "\n".join(lines)


def address_for(params: Mapping[str, str]) -> str:
    """Empty unless an address of the usual page names rules that only this one takes."""
    symbols, length = (as_number_or_text(params.get(name, "")) for name in ("symbols", "length"))
    is_larger = symbols in range(11, ANY_SYMBOL_COUNT.stop) or length in range(7, ANY_LENGTH.stop)
    if not is_larger and params.get("reply") not in (Told.BULLS, Told.TOTAL):
        return ""
    rows = (row for row in params.get("rows", "").split("_") if not row.startswith("x"))
    text = "\n".join(row.removesuffix(".q").replace(".", " ") for row in rows)
    kept = {name: params[name] for name in KEPT if name in params}
    return reverse("solver-other", query={"symbols": "6", "length": "4", "text": text} | kept)
