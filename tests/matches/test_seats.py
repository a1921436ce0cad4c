import re

import pytest

from games.players.models import Player
from matches.models import Match, Seat
from matches.refusals import NoSeat
from tests.support.match import LocalSeat, begun_pair, turn
from tests.support.pages import text_of

pytestmark = pytest.mark.django_db


def claim(newcomer, key, seat=0):
    response = newcomer.client.post(f"{newcomer.path}continue/", {"seat": seat, "key": key})
    return response.json()["error"]["code"] if response.content else "ok"


def key_of(seat):
    return re.search(r'data-key="(\w{32})"', seat.client.get(seat.path).content.decode())[1]


def test_only_a_tap_takes_the_seat_and_a_third_visitor_is_told(client):
    first = LocalSeat()
    assert "Join" in text_of(client.get(first.path))
    assert (Seat.objects.count(), Player.objects.count()) == (1, 1)
    second, third = LocalSeat(first.path), LocalSeat(first.path)
    assert [first.join().status_code, second.join().status_code, second.join().status_code] == [
        302
    ] * 3
    assert "This match is full" in text_of(third.join())
    assert Seat.objects.count() == 2


def test_a_double_tap_creates_one_match_which_can_be_cancelled():
    first = LocalSeat()
    assert LocalSeat(client=first.client).path == Match.objects.get().get_absolute_url()
    assert first.sync().choose("1234") == "nobody_joined"
    first.do("quit")
    assert "closed" in text_of(LocalSeat(first.path).join())


def test_a_private_link_moves_a_seat_once_and_survives_a_lost_answer():
    first, second = begun_pair()
    key, new, thief = key_of(first), LocalSeat(first.path), LocalSeat(first.path)
    assert claim(second, key) == "other_seat"
    assert claim(thief, key, seat=1) == "spent_handover"
    assert [claim(new, key), claim(new, key), claim(thief, key)] == ["ok", "ok", "spent_handover"]
    with pytest.raises(NoSeat):
        first.guess("0123")
    assert (claim(first, key_of(new)), claim(thief, key)) == ("ok", "spent_handover")


def test_notes_and_hints_are_the_seats_own():
    first, second = begun_pair()
    turn(first, second, "2345")
    first.do("hint")
    assert "360 numbers" in first.view["html"]
    assert 'data-notes="2:out' in first.view["html"]
    assert 'data-notes=""' in second.sync().view["html"]


def test_open_games_are_listed_with_whose_turn_it_is():
    first, second = begun_pair()
    first.client.post("/challenge/?variant=3", {"action": "secret", "code": "123"})
    assert "4 digitsYour turn Challenge · 3 digits0 results" in text_of(first.client.get("/"))
    assert "Waiting for their guess" in text_of(second.client.get("/online/"))


def test_queries_per_action_are_fixed(django_assert_num_queries):
    first, second = begun_pair()
    for mine, theirs in [("0123", "4567"), ("1234", "5678"), ("2345", "6789")]:
        # Two are the transaction's; then match, seats and log are read, and log and match written.
        with django_assert_num_queries(7):
            first.guess(mine)
        second.sync()
        with django_assert_num_queries(7):
            second.reply()
        turn(second, first, theirs)
    with django_assert_num_queries(1):
        first.ask({"type": "sync", "version": first.view["version"]})
