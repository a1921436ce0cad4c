import pytest

from games.players.models import Player
from matches.models import Round
from tests.support.accounts import delete_account, sign_up
from tests.support.pages import text_of

pytestmark = pytest.mark.django_db


def test_an_opponent_keeps_the_name_of_the_round_and_learns_no_later_one(pair, later):
    first, second = pair
    sign_up(second.client, "Fred")
    assert [second.quit(), first.reveal()] == ["ok", "ok"]
    later(13)
    Player.objects.exclude(user=None).update(nickname="Freda Jones 5B")
    history = text_of(first.client.get("/history/"))
    assert ("against Fred" in history, "Freda" in history) == (True, False)
    delete_account(second.client)
    assert "Fred" not in text_of(first.client.get("/history/"))
    assert Round.objects.get().second_name == ""
