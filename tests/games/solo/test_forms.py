import pytest
from django.test import Client

from games.models import Board, Result
from games.players.models import Player
from tests.support.pages import Table, shows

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
    assert list(Result.objects.values_list("outcome", "guesses")) == [("won", 2)]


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
    assert Result.objects.get().outcome == "lost"


def test_leaving_a_begun_game_is_a_loss_and_a_double_tap_starts_one(table):
    twin = table.guess("0123").another_tab()
    assert table.send("new")["board-id"] == twin.send("new")["board-id"]
    assert (Board.objects.count(), Result.objects.get().outcome) == (2, "lost")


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


def test_a_hint_counts_what_fits_and_marks_what_is_certain(table):
    table.guess("2345").send("mark", marks="2:in,9:in").send("hint").send("hint")
    assert table["message"] == "360 numbers still fit every clue."
    assert table["notes"] == "2:out,3:out,4:out,5:out,9:in"
    table.guess("9170").send("hint")
    assert table["notes"].startswith("0:in,1:in,2:out")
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
