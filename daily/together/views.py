from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from config.web.rates import Rate, limited
from daily.modes import Daily
from games.groups.names import names_in
from games.groups.views.common import member_of
from games.models import Board
from games.players.identity import find_player
from games.review.views import reads_and_acts, review_for_another


@limited(Rate.SEARCH)
@reads_and_acts
@never_cache
def members_daily(request: HttpRequest, token: str, board_id: UUID) -> HttpResponse:
    """A member's rows and review, for another member who has finished the same puzzle."""
    player = find_player(request)
    names = names_in(member_of(token, player).group)
    board = Board.objects.results().filter(id=board_id, mode=Daily.name).first()
    member = next((each for each in names if board and each.player_id == board.player_id), None)
    if board is None or member is None or board.day < member.first_day:
        raise Http404(_("There is no finished game at this link."))
    return review_for_another(request, board, player, names[member])
