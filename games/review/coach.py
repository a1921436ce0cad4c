"""What the judge makes of a newcomer's latest guess. The page's coach finds the words."""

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
    """The address has a setup, and `rows` as the solver writes them. The last is the one judged."""
    setup = setup_in(request.GET) or USUAL
    try:
        *earlier, latest = rows = read_clues(request.GET.get("rows", "")[:1000])
        for row in rows:
            setup.rules.check(row.guess)
        position = Position.of(setup.rules, earlier)
        rating = Judge(setup.strict, within(SECONDS)).rate(position, latest.guess)
    except (ValueError, Refusal):
        raise Http404(_("These rows are not a game with these rules.")) from None
    # An estimate may be out by enough to make the best guess look loose, but not wasted.
    is_sure = rating.exact or Grade.of(rating) is Grade.WASTED
    return JsonResponse(
        {"grade": Grade.of(rating) if is_sure else None, "price": price(rating.price)}
    )
