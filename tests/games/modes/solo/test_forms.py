import pytest
from django.test import Client

from games.models import Board
from games.players.models import Player
from tests.support.accounts import sign_up
from tests.support.pages import Table, shows
from tests.support.records import results

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


@pytest.fixture
def table():
    return Table("/?variant=4")


def test_looking_stores_nothing(table):
    cookie = table.client.cookies["browser"]
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    assert not Player.objects.exists()


def test_the_database_holds_only_a_hash_of_the_key(table):
    table.guess("0123")
    assert table.client.cookies["browser"].value not in Player.objects.get().browser


def test_winning_writes_one_result_however_often_it_is_sent(table):
    twin = table.guess("0123").another_tab()
    assert not shows(table.html, "0719")
    table.guess("0719")
    twin.guess("0719")
    assert twin.rows() == [("0123", 1, 1), ("0719", 4, 0)]
    assert (twin["result"], twin["refusal"]) == ("won", None)
    assert results("outcome", "guesses") == [("won", 2)]


@pytest.mark.parametrize(
    ("guess", "gist"),
    [
        ("012", "needs 4 digits, and you gave 3"),
        ("4556", "5 is repeated"),
        ("0123", "already played 0123"),
        ("01x3", "“x” is not in this game"),
        ("01\x003", "“U+0000”"),
    ],
)
def test_a_bad_guess_is_explained_and_costs_no_turn(table, guess, gist):
    table.guess("0123", guess)
    assert gist in table["message"]
    assert len(table.rows()) == 1


def test_a_stale_tab_is_shown_the_game_and_changes_nothing(table):
    stale = table.another_tab()
    table.guess("0123")
    assert stale.guess("4567")["refusal"] == "stale_page"
    assert stale.rows() == [("0123", 1, 1)]
    table.send("new")
    assert stale.send("give_up")["refusal"] == "stale_page"


def test_giving_up_shows_the_secret_and_ends_the_game(table):
    assert shows(table.send("give_up").html, "0719")
    assert table.guess("0719")["refusal"] == "game_over"
    assert results() == ["lost"]


def test_leaving_a_begun_game_is_a_loss_and_a_double_tap_starts_one(table):
    twin = table.guess("0123").another_tab()
    assert table.send("new")["board-id"] == twin.send("new")["board-id"]
    assert (Board.objects.count(), results()) == (2, ["lost"])


def test_each_variant_keeps_its_game_and_the_last_one_is_resumed(table):
    table.guess("0123")
    Table("/?variant=colours", table.client).guess("6611")
    assert Table("/", table.client).rows() == [("6611", 1, 1)]
    assert table.reload().rows() == [("0123", 1, 1)]


def test_two_tabs_keep_each_others_notes(table):
    twin = table.another_tab()
    table.send("mark", marks="3:out,4:in")
    twin.send("mark", marks="4:,5:in")
    assert table.reload()["notes"] == "3:out,5:in"


def test_a_hint_counts_what_fits_and_keeps_apart_from_the_players_marks(table):
    table.guess("2345").send("mark", marks="2:in,9:in").send("hint").send("hint")
    assert table["message"] == "360 codes still fit every reply."
    assert (table["notes"], table["hint"]) == ("2:in,9:in", "|016789,016789,016789,016789")
    assert table.guess("9170")["hint"] == "|016789,016789,016789,016789"
    assert table.send("hint")["hint"] == "0179|017,079,019,179"
    assert "2 hints used" in table.guess("0719").text


def test_the_limit_of_guesses_loses_the_game(settings, table):
    settings.MAX_GUESSES = 2
    assert table.guess("0123", "4567")["result"] == "lost"
    assert "limit of 2 guesses" in table.text


def test_an_action_without_the_cookie_is_refused():
    response = Client().post("/", {"action": "guess", "turn": 1, "code": "0123"})
    assert response.status_code == 400
    assert b"needs cookies" in response.content
    assert not Board.objects.exists()


def test_a_new_game_clears_a_first_board_that_has_only_notes(table):
    assert table.send("mark", marks="3:out").send("new")["notes"] == ""


@pytest.mark.parametrize("action", ["give_up", "hint", "new"])
def test_a_tab_from_before_the_first_guess_changes_nothing(table, action):
    blank = table.another_tab()
    table.guess("0123")
    assert blank.send(action).rows() == [("0123", 1, 1)]
    assert list(Board.objects.values_list("outcome", "hints")) == [("", 0)]


def test_a_hint_that_arrives_after_its_turn_is_not_a_second_one(table):
    late = table.guess("0123").another_tab()
    table.send("hint").guess("4567")
    late.send("hint")
    assert Board.objects.get().hints == 1


def test_a_device_that_was_signed_out_is_told_so(table):
    sign_up(table.client)
    table.guess("0123")
    del table.client.cookies["sessionid"]
    assert table.guess("4567")["refusal"] == "signed_out"


@pytest.mark.parametrize("action", ["give_up", "new"])
def test_a_tab_that_is_behind_cannot_end_the_game(table, action):
    behind = table.send("hint").another_tab()
    table.guess("0123")
    assert (behind.send(action).rows(), results()) == ([("0123", 1, 1)], [])


def test_the_page_of_an_open_game_holds_no_result(table):
    assert table.guess("0123").reload()["result"] is None
