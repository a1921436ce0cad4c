import re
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

ANOTHER = "Another attempt at this puzzle counts instead."
RIDDLE = "/riddles/682.1.0_614.0.1_206.0.2_738.0.0_780.0.1/?variant=3"


@pytest.fixture
def laptop():
    client = Client()
    sign_up(client)
    return client


@pytest.fixture
def phone():
    return Client()


@pytest.mark.parametrize("account_first", [True, False])
def test_a_merge_keeps_the_accounts_daily_and_joins_the_streaks(time_machine, account_first):
    laptop, phone = Client(), Client()
    sign_up(laptop)
    for browsers in ([laptop], [laptop, phone] if account_first else [phone, laptop], [phone]):
        time_machine.move_to(timezone.now() + timedelta(days=1))
        for guesses, browser in zip([["0123", "0719"], ["0719"]], browsers, strict=False):
            Table("/daily/", browser).guess(*guesses)
    sign_in(phone)
    assert results("guesses") == [2, 2 if account_first else 1, 2]
    assert streaks_of(Player.objects.get()) == Streaks(3, 3)


@pytest.mark.parametrize(("accounts", "kept"), [("Mum", "Mum"), (None, "Guest")])
def test_a_browsers_name_goes_only_to_an_account_that_has_none(laptop, phone, accounts, kept):
    for browser in (laptop, phone):
        Table("/daily/", browser).guess("0123")
    Player.objects.exclude(user=None).update(nickname=accounts)
    Player.objects.filter(user=None).update(nickname="Guest")
    sign_in(phone)
    assert Player.objects.get().nickname == kept


def test_a_note_on_the_laptop_does_not_cost_the_win_on_the_phone(laptop, phone):
    Table("/daily/", laptop).send("mark", marks="3:out")
    Table("/daily/", phone).guess("0719")
    sign_in(phone)
    assert Table("/daily/", laptop)["result"] == "won"
    assert (Game.objects.count(), streaks_of(Player.objects.get())) == (2, Streaks(1, 1))


def test_a_finished_attempt_counts_before_an_unfinished_one_which_is_kept(laptop, phone):
    begun = Table("/daily/", laptop).guess("0123")["board-id"]
    Table("/daily/", phone).guess("4567", "0719")
    sign_in(phone)
    assert results("outcome", "guesses") == [("won", 2)]
    assert "set aside" in text_of(laptop.get(f"/review/{begun}/"))
    assert open_games(laptop) == []


def told(client):
    """What the page after signing in says."""
    page = client.get(sign_in(client).url).text
    return [text_of(line) for line in re.findall(r'class="notice" role="status">(.*?)</p>', page)]


def test_a_daily_given_up_earlier_by_a_guest_does_not_break_the_streak(laptop, phone, time_machine):
    for day in range(3):
        time_machine.move_to(f"2031-03-0{day + 1} 03:00Z")
        if day == 2:
            Table("/daily/", phone).guess("0123").send("give_up")
            Table("/?variant=3", phone).guess("071")
        sign_in(laptop)
        Table("/daily/", laptop).guess("0719")
    assert told(phone) == [
        "1 game from this browser was added to your account.",
        "This browser’s attempt at “Daily · 4 digits · March 3, 2031” was set aside. " + ANOTHER,
    ]
    assert streaks_of(Player.objects.get()) == Streaks(3, 3)
    assert text_of(phone.get("/history/")).count(f"Does not count. {ANOTHER}") == 1


@pytest.mark.parametrize("guest_first", [True, False])
@pytest.mark.parametrize("kind", ["daily", "challenge", "riddle"])
def test_the_accounts_result_stays_and_the_other_is_kept(laptop, phone, kind, guest_first):
    address = {"daily": "/daily/", "challenge": set_challenge().url, "riddle": RIDDLE}[kind]
    for client in [phone, laptop] if guest_first else [laptop, phone]:
        table = Table(address, client)
        if client is laptop:
            table.guess("042" if kind == "riddle" else "0719")
        else:
            lost = table.guess("123" if kind == "riddle" else "0123").send("give_up")["board-id"]
    (notice,) = told(phone)
    assert notice.startswith("This browser’s attempt")
    assert (results(), Table(address, phone)["result"]) == (["won"], "won")
    assert laptop.get(f"/review/{lost}/").status_code == 200


@pytest.mark.parametrize(
    ("accounts", "guests", "counts"),
    [
        ("daily won", "archive won", "account"),
        ("archive won", "daily won", "browser"),
        ("archive won", "archive lost", "account"),
        ("archive won", "daily open", "account"),
        ("daily open", "archive won", "browser"),
        ("daily open", "archive open", "account"),
        ("daily open", "daily open", "browser"),
    ],
)
def test_which_attempt_counts(laptop, phone, time_machine, accounts, guests, counts):
    address, tables = Table("/daily/")["url"], {}
    plans = {"account": (laptop, *accounts.split()), "browser": (phone, *guests.split())}
    for now in ("daily", "archive"):
        for who, (client, mode, _end) in plans.items():
            if mode == now:
                tables[who] = Table(address, client).guess("0123")
        time_machine.move_to(timezone.now() + timedelta(days=1))
    for who, (_client, _mode, end) in reversed(plans.items()):
        if end != "open":
            tables[who].guess("0719") if end == "won" else tables[who].send("give_up")
    loser = "This browser’s" if counts == "account" else "Your account’s"
    assert told(phone)[-1].startswith(loser)
    assert Table(address, phone)["board-id"] == tables[counts]["board-id"]


def test_many_attempts_that_are_set_aside_are_counted_and_told_of_once(laptop, phone):
    for link in [set_challenge().url for _ in range(5)]:
        for client in (laptop, phone):
            Table(link, client).guess("0719")
    assert told(phone)[3:] == ["2 more attempts were set aside. They are marked in your history."]
    phone.post("/account/sign-out/")
    Table("/?variant=3", phone).guess("123")
    assert told(phone) == ["1 game from this browser was added to your account."]


def test_an_attempt_that_is_set_aside_does_not_spoil_the_one_still_open(laptop, phone):
    aside = Table("/daily/", laptop).guess("4567")["board-id"]
    Table("/daily/", phone).guess("0123")
    sign_in(phone)
    assert Table("/daily/", phone).rows() == [("0123", 1, 1)]
    for address in (f"/review/{aside}/", "/account/download/"):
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
    assert told(phone)[0].endswith("was set aside. You set this challenge.")
    assert "Does not count. You set this challenge." in text_of(phone.get("/history/"))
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
