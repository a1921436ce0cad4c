"""The page on which a player looks for the best guess in a position.

The position is signed and sent with the form, so viewing the page stores no position.
"""

import uuid
from typing import Any

from django.core import signing
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from config.web.errors import error
from config.web.htmx import HtmxRequest
from config.web.rates import Rate, limited
from games.logic.analysis import Clash, Grade, best_in
from games.logic.setup import Setup
from games.modes.dodger.modes import Dodger
from games.modes.practice.choosing import next_exercise
from games.modes.practice.exercises import LEVELS, Exercise
from games.modes.practice.models import Answer
from games.players.browser import browser_of
from games.players.identity import find_player, lock_player
from games.review.comparing import Comparison, rate_as_played
from games.setups.address import setup_in
from games.setups.presets import TABS
from games.views.wording import word
from solver.engine.refusals import Refusal
from solver.engine.rules import as_code
from solver.engine.strategies import Strategy
from solver.engine.totals import totals_for
from solver.links import position_url

SALT = "practice"
MOST_LISTED = 60  # The codes that fit are listed only if there are at most this many.
KINDS = [tab for tab in TABS if totals_for(tab.setup.rules)]


@limited(Rate.SEARCH)
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def practise(request: HtmxRequest) -> HttpResponse:
    wanted = setup_in(request.GET)
    if wanted and wanted not in [kind.setup for kind in KINDS]:
        raise Http404(_("There are no positions for these rules. Try 3 or 4 digits, or colours."))
    if request.method == "POST":
        return _answer(request)
    exercise = next_exercise(
        find_player(request), wanted, browser_of(request.COOKIES) or str(uuid.uuid4())
    )
    parts = [
        uuid.uuid4().hex,
        exercise.setup.key,
        exercise.written,
        exercise.source,
        exercise.level,
    ]
    return _draw(request, exercise, {"ticket": signing.dumps(parts, salt=SALT)})


def _answer(request: HtmxRequest) -> HttpResponse:
    try:
        id_, key, *rest = signing.loads(request.POST.get("ticket", ""), salt=SALT)
    except signing.BadSignature:
        return error(
            request, 400, "bad_request", _("This position cannot be read. Reload the page.")
        )
    exercise, guess = (
        Exercise.read(Setup.from_key(key), *rest),
        as_code(request.POST.get("guess", "")),
    )
    try:
        guess = _record(request, id_, exercise, guess)
    except Refusal as refusal:
        more = {"problem": word(refusal, exercise.setup), "ticket": request.POST["ticket"]}
        return _draw(request, exercise, more)
    position, setup = exercise.position, exercise.setup
    (rated,) = rate_as_played(setup, position, guess)
    best = best_in(position, rated)
    columns = [(pgettext("a guess", "Yours"), rated)] + [(pgettext("a guess", "Best"), best)] * (
        rated.price > 0
    )
    result = {
        "rated": rated,
        "best": best,
        "is_close": Grade.of(rated) is Grade.GOOD,
        "turn": {"row": {"guess": guess}, "clash": Clash.among(exercise.rows, guess)},
        "comparison": Comparison(columns),
        "solver": position_url(setup.rules, exercise.rows, setup.style, Strategy.FEWEST),
    }
    return _draw(request, exercise, result)


def _record(request: HtmxRequest, id_: str, exercise: Exercise, guess: str) -> str:
    """Stores the answer, and returns the guess that counts: the first that this page sent."""
    (rated,) = rate_as_played(exercise.setup, exercise.position, guess)
    fields = {"setup": exercise.setup, "rows": exercise.written, "level": exercise.level}
    with transaction.atomic():
        fields |= {"player": lock_player(request), "guess": guess, "is_right": rated.price == 0}
        return Answer.objects.get_or_create(id=id_, defaults=fields)[0].guess


def _draw(request: HtmxRequest, exercise: Exercise, more: dict[str, Any]) -> HttpResponse:
    position = exercise.position
    context = {
        "exercise": exercise,
        "setup": exercise.setup,
        "remaining": position.remaining,
        "codes": position.codes() if position.remaining <= MOST_LISTED else [],
        "levels": len(LEVELS),
        "kinds": KINDS,
        "dodger": Dodger(),
        **more,
    }
    template = "modes/practice/page.html"
    if request.htmx:
        return render(request, f"{template}#answer", context)
    return render(request, template, context, status=400 if "problem" in more else 200)
