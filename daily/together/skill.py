from datetime import timedelta

from daily.modes import Daily
from games.days import today
from games.groups.models import Member
from games.models import Board
from games.review.skill import rate_boards

SECONDS = 2


def rate_members_dailies() -> None:
    """A game is rated when its end card asks. This rates those whose page was closed first."""
    days = [today(), today() - timedelta(days=1)]
    players = Member.objects.in_lasting_groups().values("player")
    dailies = Board.objects.filter(mode=Daily.name, day__in=days, player__in=players)
    rate_boards(dailies.filter(solved=True, skill=None), SECONDS)
