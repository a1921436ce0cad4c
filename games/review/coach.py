"""Grades a newcomer's latest guess. The coach script on the page puts the grade into words."""

from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from config.web.rates import Rate, limited
from games.logic.analysis import Grade
from games.logic.riddle import read_clues
from games.review.skill import within
from games.setups.address import setup_in
from games.setups.presets import USUAL
from solver.engine.position import Position
from solver.engine.prices import Judge
from solver.engine.refusals import Refusal
from solver.templatetags.pegs import price

SECONDS = 0.5


@limited(Rate.SEARCH)
@require_safe
def judge_guess(request: HttpRequest) -> JsonResponse:
    """Grades the last of the query's `rows`, under the setup that the query names.

    The rows are written as in the solver's addresses: `682.1.0_614.0.1`.
    """
    setup = setup_in(request.GET) or USUAL
    try:
        *earlier, latest = rows = read_clues(request.GET.get("rows", "")[:1000])
        for row in rows:
            setup.rules.check(row.guess)
        position = Position.of(setup.rules, earlier)
        rating = Judge(setup.strict, within(SECONDS)).rate(position, latest.guess)
    except (ValueError, Refusal):
        raise Http404(_("These rows are not a game with these rules.")) from None
    # An estimated price can be wrong by enough to grade the best guess as loose, but never as
    # wasted. So "wasted" is the only grade that is given from an estimate.
    is_sure = rating.exact or Grade.of(rating) is Grade.WASTED
    return JsonResponse(
        {"grade": Grade.of(rating) if is_sure else None, "price": price(rating.price)}
    )
