from datetime import timedelta

from daily.modes import Daily
from games.days import today
from games.groups.models import Member
from games.models import Board
from games.review.skill import rate_boards

SECONDS = 2


def rate_members_dailies() -> None:
    """Rates the skill of members' solved dailies of today and yesterday that have no rating.

    A game is normally rated when the card at its end asks for the rating. That never happens if the
    player closes the page first.
    """
    days = [today(), today() - timedelta(days=1)]
    players = Member.objects.in_lasting_groups().values("player")
    dailies = Board.objects.filter(mode=Daily.name, day__in=days, player__in=players)
    rate_boards(dailies.filter(solved=True, skill=None), SECONDS)
