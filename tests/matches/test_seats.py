import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.logic.duel import Side
from games.players.models import Player
from matches.models import Match, Seat
from matches.referee import Referee
from matches.referee.seat_view import view_for
from matches.refusals import NoSeat
from tests.support.accounts import download, sign_in, sign_up
from tests.support.match import LocalSeat, begun_pair, joined_pair, turn
from tests.support.pages import open_games, text_of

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
    assert first.sync().guess("1234") == "nobody_joined"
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


@pytest.mark.parametrize("kind", ["guess", "quit", "hint", "mark"])
def test_a_device_whose_seat_has_moved_changes_nothing(kind):
    first, _ = begun_pair()
    new = LocalSeat(first.path)
    assert claim(new, key_of(first)) == "ok"
    before = new.sync().view
    fields = {"guess": {"turn": 1, "code": "0123"}, "mark": {"marks": "1:in"}}.get(kind, {})
    with pytest.raises(NoSeat):
        first.do(kind, **fields)
    assert new.sync().view == before


def test_notes_and_hints_are_the_seats_own():
    first, second = begun_pair()
    turn(first, second, "2345")
    first.do("hint")
    assert "360 codes" in first.view["html"]
    first.do("mark", marks="2@1:out")
    assert 'data-notes="2@1:out" data-hint="|016789,' in first.view["html"]
    assert 'data-notes="" data-hint=""' in second.sync().view["html"]


def test_open_games_are_listed_with_whose_turn_it_is():
    first, second = begun_pair()
    first.client.post("/challenge/?variant=3", {"action": "secret", "code": "123"})
    assert [line[:2] for line in open_games(first.client)] == [
        ("Challenge · 3 digits", "0 results"),
        ("Online · 4 digits", "Your turn"),
    ]
    assert open_games(second.client, "/online/") == [
        ("Online · 4 digits", "Waiting for their guess", first.path)
    ]


def test_twenty_open_matches_take_no_more_queries_than_one(django_assert_num_queries):
    first, _ = begun_pair()
    with CaptureQueriesContext(connection) as for_one:
        first.client.get("/")
    queries = len(for_one)
    for _ in range(19):
        LocalSeat(LocalSeat(client=first.client).path).join()
    with django_assert_num_queries(queries):
        assert len(open_games(first.client)) == 20


def test_a_change_to_any_field_of_a_match_is_saved():
    first, _ = begun_pair()
    moment = timezone.now() - timedelta(days=1)

    def change(referee):
        referee.match.created_at = moment
        referee.to_tell.add(0)

    Referee.handle(first.token, change)
    assert Match.objects.get().created_at == moment


def test_queries_per_action_are_fixed(django_assert_num_queries):
    first, second = begun_pair()
    for mine, theirs in [("0123", "4567"), ("1234", "5678"), ("2345", "6789")]:
        # Two are the transaction's and five are reads. The move and the match are written.
        with django_assert_num_queries(9):
            first.guess(mine)
        second.sync()
        with django_assert_num_queries(10):  # The board too.
            second.reply()
        turn(second, first, theirs)
    with django_assert_num_queries(1):
        first.ask({"type": "sync", "version": first.view["version"]})


def test_notes_are_kept_while_the_friend_is_still_choosing():
    first, second = joined_pair()
    first.choose("2468")
    assert first.do("mark", marks="3:out") == "ok"
    second.choose("0719")
    assert 'data-notes="3:out"' in first.sync().view["html"]


def test_a_seat_is_given_no_count_of_hints_until_the_round_is_over():
    first, second = begun_pair()
    first.do("hint")

    def hints_seen():
        return view_for(Referee.handle(first.token), Side.SECOND).table.theirs.hints

    assert hints_seen() == 0
    second.quit()
    assert hints_seen() == 1


@pytest.mark.parametrize("signed_in_as", [None, "dave"])
def test_an_accounts_seat_plays_on_for_it_unless_another_is_signed_in(pair, signed_in_as):
    first, second = pair
    sign_up(first.client, "carol")
    phone = LocalSeat(first.path)
    if signed_in_as:
        sign_up(phone.client, signed_in_as)
    assert claim(phone, key_of(first)) == "ok"
    assert f"<bdi>{signed_in_as or 'carol'}</bdi>" in second.sync().view["html"]
    phone.secret, phone.salt = first.secret, first.salt
    second.quit(), phone.sync().reveal()
    owner = phone if signed_in_as else first
    assert [board["outcome"] for board in download(owner.client)["boards"]] == ["won"]
    assert phone.client.get(f"{first.path}review/1/").status_code == 200


def test_an_accounts_second_device_is_told_where_its_seat_is(later):
    def page():
        return text_of(laptop.client.get(first.path))

    first = LocalSeat()
    sign_up(first.client)
    laptop, second = LocalSeat(first.path), LocalSeat(first.path)
    sign_in(laptop.client)
    assert "Joining here would take your friend’s seat" in page()
    second.join()
    assert ("on your other device" in page(), "is full" in page()) == (True, False)
    first.sync().choose("2468"), second.sync().choose("0719"), second.quit()
    later(13)
    assert "Continue on another device" in page()  # The win has yet to be confirmed.
    first.sync().reveal()
    assert "You win!" in page()
