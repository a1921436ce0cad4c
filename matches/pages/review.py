from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from config.web.rates import Rate, limited
from games.models import Board
from games.players.browser import browser_of
from games.players.identity import find_player
from games.review.views import not_reviewable, reads_and_acts, review_page
from matches.models import Seat


@limited(Rate.SEARCH)
@reads_and_acts
@never_cache
def review_round(request: HttpRequest, token: str, number: int) -> HttpResponse:
    """A round's player can always see its review. A seat's browser can while the match lasts."""
    boards = Board.objects.filter(game__round__token=token, game__round__number=number)
    browser, player = browser_of(request.COOKIES), find_player(request)
    seats = Seat.objects.filter(match=token, browser=browser)
    # A board with no player was played by an account that has been deleted.
    board = boards.filter(side__in=seats.values("side"), player__isnull=False).first()
    if board is None and player:
        board = boards.filter(player=player).first()
    if board is None:
        raise not_reviewable()
    return review_page(request, board)
