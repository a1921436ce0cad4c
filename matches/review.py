from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.players.browser import browser_of
from games.variants import Variant
from games.views.review import Played, not_reviewable, review_page
from matches.models import Match
from matches.moves import Reveal
from matches.referee import Referee
from matches.store import load_round


@require_safe
@never_cache
def review_round(request: HttpRequest, token: str, number: int) -> HttpResponse:
    match = Match.objects.filter(token=token, round__gte=number).first()
    if match is None:
        raise not_reviewable()
    referee, round_ = Referee(match), load_round(match, number)
    side = referee.side_of(browser_of(request.COOKIES))
    if side is None or not referee.is_full or not (round_.is_decided or match.ended):
        raise not_reviewable()
    reveal = None if side.rival in round_.lies else round_.find(Reveal, side.rival)
    sides = [
        Played(_("You"), round_.duel.boards[side].rows),
        Played(referee.seats[side.rival].name or _("Friend"), round_.duel.boards[side.rival].rows),
    ]
    secret = reveal.secret if reveal else None
    return review_page(
        request, Variant(match.variant), secret, sides, back=match.get_absolute_url()
    )
