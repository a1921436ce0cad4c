"""Riddles to print. The address holds a seed, so that the page is the same when it is reloaded."""

import secrets
from dataclasses import replace
from random import Random
from urllib.parse import parse_qsl

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from config.web.rates import Rate, limited, slow
from games.logic.setup import Style
from games.modes.riddles.levels import levels_offered
from games.modes.riddles.links import level_in, riddle_setup_in
from games.modes.riddles.views import FIRST_SETUP
from games.setups.address import number_in
from games.setups.presets import NAMED, PRESETS, name_of, query_for
from solver.engine.deduction import Level
from solver.engine.refusals import NoSuchRiddle
from solver.engine.riddles import check_level, make_riddles
from solver.reasoning import NO_SUCH_RIDDLE

COUNTS, USUAL_COUNT = range(1, 13), 4
SEEDS = range(1, 10**9)


@slow()
@limited(Rate.SEARCH)
@require_safe
def sheet(request: HttpRequest) -> HttpResponse:
    setup = riddle_setup_in(request.GET) or FIRST_SETUP
    level = level_in(request.GET) or Level.EASY
    given = {name: value for name, value in request.GET.dict().items() if value}
    count = number_in(given, "count", COUNTS) or USUAL_COUNT
    if (seed := number_in(given, "seed", SEEDS)) is None:
        query = request.GET.copy()
        query["seed"] = str(secrets.choice(SEEDS))
        return redirect(f"{request.path}?{query.urlencode()}")
    try:
        check_level(setup.rules, level)
        riddles = make_riddles(setup.rules, level, count, Random(seed))
    except NoSuchRiddle:
        raise Http404(str(NO_SUCH_RIDDLE)) from None
    context = {
        "setup": setup,
        "in_digits": replace(setup, style=Style.DIGITS),  # Paper has no colours.
        "variant": name_of(setup),
        "own_rules": [] if name_of(setup) in NAMED else parse_qsl(query_for(setup)),
        "presets": PRESETS,
        "level": level,
        "levels": levels_offered(setup),
        "counts": COUNTS,
        "riddles": riddles,
        "seed": seed,
        "has_no_answers": given.get("no_answers") == "1",
    }
    return render(request, "modes/riddles/sheet.html", context)
