from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.history.statistics import Streaks, streaks_of
from games.models import Game
from games.players.models import Player
from tests.support.accounts import sign_in, sign_up
from tests.support.match import begun_pair
from tests.support.pages import Table, open_games, set_challenge, shows, text_of
from tests.support.records import results

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


@pytest.fixture
def laptop():
    client = Client()
    sign_up(client)
    return client


@pytest.fixture
def phone():
    return Client()


@pytest.mark.parametrize("account_first", [True, False])
def test_a_merge_keeps_the_earlier_daily_and_joins_the_streaks(time_machine, account_first):
    laptop, phone = Client(), Client()
    sign_up(laptop)
    for browsers in ([laptop], [laptop, phone] if account_first else [phone, laptop], [phone]):
        time_machine.move_to(timezone.now() + timedelta(days=1))
        for guesses, browser in zip([["0123", "0719"], ["0719"]], browsers, strict=False):
            Table("/daily/", browser).guess(*guesses)
    sign_in(phone)
    assert results("guesses") == [2, 2, 2]
    assert streaks_of(Player.objects.get()) == Streaks(3, 3)


def test_a_note_on_the_laptop_does_not_cost_the_win_on_the_phone(laptop, phone):
    Table("/daily/", laptop).send("mark", marks="3:out")
    Table("/daily/", phone).guess("0719")
    sign_in(phone)
    assert Table("/daily/", laptop)["result"] == "won"
    assert (Game.objects.count(), streaks_of(Player.objects.get())) == (1, Streaks(1, 1))


def test_a_finished_attempt_counts_before_an_unfinished_one_which_is_kept(laptop, phone):
    begun = Table("/daily/", laptop).guess("0123")["board-id"]
    Table("/daily/", phone).guess("4567", "0719")
    sign_in(phone)
    assert results("outcome", "guesses") == [("won", 2)]
    assert "set aside" in text_of(laptop.get(f"/review/{begun}/"))
    assert open_games(laptop) == []


def test_of_two_finished_attempts_the_first_to_finish_counts_and_both_are_kept(laptop, phone):
    slow = Table("/daily/", laptop).guess("0123")
    Table("/daily/", phone).guess("4567", "2345", "0719")
    slow.guess("0719")
    sign_in(phone)
    assert results("guesses") == [3]
    assert laptop.get(f"/review/{slow['board-id']}/").status_code == 200


def test_an_attempt_that_is_set_aside_does_not_spoil_the_one_still_open(laptop, phone):
    Table("/daily/", laptop).guess("0123")
    later = Table("/daily/", phone).guess("4567")["board-id"]
    sign_in(phone)
    assert Table("/daily/", phone).rows() == [("0123", 1, 1)]
    for address in (f"/review/{later}/", "/account/download/"):
        assert not shows(phone.get(address).getvalue().decode(), "0719")


def test_one_attempt_at_a_challenge_counts(laptop, phone):
    setter = set_challenge()
    for client in (laptop, phone):
        Table(setter.url, client).guess("0719")
    sign_in(phone)
    assert setter.reload().text.count("Solved in 1 guess") == 1


@pytest.mark.parametrize("address", ["/?variant=4", "/cpu/?variant=4"])
def test_an_open_game_is_resumed_though_the_guest_finished_a_later_one(laptop, phone, address):
    tables = [Table(address, client) for client in (laptop, phone)]
    for table in tables if "cpu" in address else ():
        table.send("secret", "2468", level="easy")
    tables[0].guess("0123")
    tables[1].send("give_up")
    sign_in(phone)
    assert Table(address, phone).rows() == [("0123", 1, 1)]


def test_of_two_open_games_of_one_kind_both_can_be_played(laptop, phone):
    earlier = Table("/?variant=4", laptop).guess("0123")
    Table("/?variant=4", phone).guess("4567")
    sign_in(phone)
    ((_title, _status, link),) = open_games(phone)
    assert Table(link, phone).rows() == [("0123", 1, 1)]
    assert earlier.guess("0719")["result"] == "won"
    assert Table("/", phone).rows() == [("4567", 0, 1)]


def test_an_attempt_at_the_accounts_own_challenge_is_not_left_open(laptop, phone):
    Table(set_challenge(laptop).url, phone).guess("0123")
    sign_in(phone)
    assert [status for _, status, _ in open_games(phone)] == ["0 results"]
    assert list(Game.objects.values_list("reason", flat=True)) == ["set_aside"]


def test_a_round_counts_for_whoever_is_signed_in_when_it_ends():
    first, second = begun_pair()
    sign_up(first.client)
    first.client.post("/account/sign-out/")
    second.quit()
    first.reveal()
    assert results(player__user__isnull=False) == []
    sign_in(first.client)
    assert results(player__user__isnull=False) == ["won"]
