"""Fills a lasting group with members and a year of their results.

The games have no moves, since no page of a group reads moves. Import this module after Django is
set up.
"""

from datetime import timedelta
from random import Random

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from daily.models import SETUPS
from games.days import today
from games.groups.models import Group
from games.models import Board, Game
from games.modes.challenges.models import Attempt
from games.modes.challenges.work.schedule import set_work
from games.players.models import Player
from games.setups.presets import USUAL

DAYS, WEEKS = 365, 52


def fill(token):
    """Fills the group with this token, and then prints today's date as the site counts it."""
    group, random = Group.objects.get(token=token), Random(1)
    days = [today() - timedelta(days=ago) for ago in range(DAYS)]
    Group.objects.update(made_on=days[-1])
    players = Player.objects.bulk_create(
        Player(browser=f"member{n}") for n in range(settings.MAX_MEMBERS - 1)
    )
    for number, player in enumerate(players):
        joined = days[-1] if number else days[1]  # The first member joined only yesterday.
        group.members.create(player=player, name=f"Member {number}", first_day=joined)
    for day in reversed(days):
        for setup in SETUPS.values():
            _play(players, "daily", setup, day, random)
    for week in range(WEEKS):
        fields = {"title": f"Week {week}", "setup": USUAL}
        round_ = {"setup": USUAL, "secret": "0719", "due_at": timezone.now(), "time_zone": "UTC"}
        work = set_work(group, fields, round_)
        boards = _play(players, "challenge", USUAL, days[7 * week], random)
        Attempt.objects.bulk_create(Attempt(board=board, round=work.round) for board in boards)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")  # As a site that had run for a year would have done.
    print(today())


@transaction.atomic
def _play(players, mode, setup, day, random):
    kind, end = {"mode": mode, "setup": setup}, {"reason": "found", "ended_at": timezone.now()}
    games = Game.objects.bulk_create(
        Game(seating="alone", limit=100, **kind, **end) for _ in players
    )
    return Board.objects.bulk_create(
        Board(
            game=game,
            player=player,
            day=day,
            solved=True,
            outcome="won",
            guesses=random.randint(3, 9),
            hints=int(random.random() < 0.2),
            skill=random.randint(60, 100),
            **kind,
        )
        for game, player in zip(games, players, strict=True)
    )
