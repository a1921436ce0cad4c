import pytest

from tests.support.pages import Table, shows
from tests.support.records import results

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


@pytest.fixture
def pair():
    return Table("/two-players/?variant=4").send("secret", "2468").send("secret", "0719")


def test_the_limit_draws_a_duel(settings):
    settings.MAX_GUESSES = 1
    table = Table("/two-players/?variant=3").send("secret", "123").send("secret", "456")
    assert table.guess("789").send("pass").guess("789")["result"] == "draw"


def test_a_retried_secret_does_not_become_the_second_players():
    table = Table("/two-players/?variant=4")
    twin = table.another_tab()
    table.send("secret", "2468")
    assert twin.send("secret", "2468")["refusal"] == "already_chosen"
    assert twin["phase"] == "secret"
    assert not shows(twin.html, "2468")


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [("0719", "1357", "won"), ("0719", "2468", "draw"), ("0123", "2468", "lost")],
)
def test_two_players_have_equal_turns(pair, first, second, result):
    pair.guess(first).send("pass")
    assert ("Last chance" in pair.text) == (first == "0719")
    assert not shows(pair.reload().html, "2468")
    assert pair.guess(second)["result"] == result
    assert results() == [result]


def test_each_player_sees_only_their_own_notes(pair):
    pair.guess("0123").send("mark", marks="5:out").send("pass")
    assert pair["notes"] == ""
    assert (
        pair.send("mark", marks="6:in").guess("0123").send("pass").send("take")["notes"] == "5:out"
    )


def test_moves_out_of_turn_are_refused(pair):
    assert pair.send("pass")["refusal"] == "guess_first"
    assert pair.guess("0123", "4567")["refusal"] == "out_of_turn"
    stale, twin = pair.another_tab(), pair.another_tab()
    pair.send("pass")
    assert twin.send("pass")["board-id"] == pair["board-id"]
    assert stale.send("give_up")["refusal"] == "stale_page"


def test_someone_elses_game_cannot_be_played(pair):
    stranger = Table(pair.url).send("guess", "0719", board=pair["board-id"])
    assert stranger["refusal"] == "stale_page"
    assert pair.reload().rows() == []


def test_whoever_holds_the_device_gives_up(pair):
    assert "Player 2 gave up" in pair.guess("0123").send("pass").send("give_up").text
    assert pair.send("new")["phase"] == "secret"


@pytest.mark.parametrize("action", ["give_up", "new"])
def test_stopping_after_player_1_has_found_the_secret_is_their_win(pair, action):
    pair.guess("0719").send(action)
    assert results() == ["won"]


def test_a_pass_shows_nobodys_notes_or_hint_until_the_device_is_taken(pair):
    pair.send("mark", marks="5:out").guess("0123").send("pass").send("take")
    pair.guess("0123").send("hint").send("pass")
    for table in (pair, pair.another_tab()):
        assert (table["phase"], table["notes"], table["message"]) == ("cover", "", None)
    assert (pair.send("take")["phase"], pair["notes"]) == ("guess", "5:out")
