import pytest
from config.prepared import Given, Prepared

from games.models import Board
from games.players.models import Player
from games.setups.presets import NAMED

pytestmark = pytest.mark.django_db


def test_it_gives_what_the_queryset_would_for_each_set_of_values(django_assert_num_queries):
    def boards(**values):
        return Board.objects.filter(mode="solo", **values).select_related("game").order_by("id")

    prepared = Prepared(lambda: boards(player=Given(Board, "player"), setup=Given(Board, "setup")))
    players = [Player.objects.create(browser=name) for name in "ab"]
    for player in players * 2:
        Board.start(player, "solo", "3", "123", notes={"1": "in"})
    for player, name, count in [(players[0], "3", 2), (players[1], "3", 2), (players[0], "4", 0)]:
        values = {"player": player.pk, "setup": NAMED[name]}
        with django_assert_num_queries(1):
            found = [(b.id, b.notes, b.started_at, b.game.setup) for b in prepared(**values)]
        assert found == [(b.id, b.notes, b.started_at, b.game.setup) for b in boards(**values)]
        assert len(found) == count
