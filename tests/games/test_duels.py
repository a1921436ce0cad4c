import pytest

from games.logic import cpu
from games.models import Game
from tests.support.pages import Table, shows
from tests.support.records import results

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


@pytest.fixture
def against_cpu(monkeypatch):
    """The CPU has 0719 and finds the player's 2468 on its second guess."""
    monkeypatch.setattr(
        cpu, "next_guess", lambda _r, _l, rows, _n, strict: ["1357", "2468"][len(rows)]
    )
    return Table("/cpu/?variant=4").send("secret", "2468", level="hard")


@pytest.fixture
def pair():
    return Table("/two-players/?variant=4").send("secret", "2468").send("secret", "0719")


@pytest.mark.parametrize(
    ("guesses", "result"),
    [(["0719"], "won"), (["0123", "0719"], "draw"), (["0123", "4567"], "lost")],
)
def test_against_the_cpu(against_cpu, guesses, result):
    assert not shows(against_cpu.html, "0719")
    against_cpu.guess(*guesses)
    assert against_cpu["result"] == result
    assert len(against_cpu.rows("theirs")) == len(guesses)
    assert shows(against_cpu.html, "0719")
    assert results("outcome", "game__level") == [(result, "hard")]


def test_a_double_tap_gives_the_cpu_one_turn(against_cpu):
    twin = against_cpu.another_tab()
    against_cpu.guess("0123")
    assert twin.guess("0123").rows("theirs") == [("1357", 0, 0)]


def test_the_limit_draws_a_duel(settings):
    settings.MAX_GUESSES = 1
    table = Table("/two-players/?variant=3").send("secret", "123").send("secret", "456")
    assert table.guess("789").send("pass").guess("789")["result"] == "draw"


@pytest.mark.parametrize(
    ("form", "refusal"),
    [
        ({"action": "secret", "code": "1123"}, "repeated_symbol"),
        ({"action": "secret", "code": "1234", "level": "god"}, "unknown_action"),
        ({"action": "guess", "code": "1234"}, "not_chosen_yet"),
    ],
)
def test_a_refused_start_changes_nothing(form, refusal):
    table = Table("/cpu/?variant=4").send(**form)
    assert (table["refusal"], table["phase"], table["board-id"]) == (refusal, "secret", "")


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


def test_leaving_a_begun_duel_is_a_loss(against_cpu):
    assert against_cpu.guess("0123").send("new")["phase"] == "secret"
    assert results() == ["lost"]


def test_leaving_a_duel_before_any_guess_leaves_nothing(against_cpu):
    against_cpu.send("new")
    assert (results(), Game.objects.count()) == ([], 1)


@pytest.mark.parametrize("action", ["give_up", "new"])
def test_stopping_after_player_1_has_found_the_secret_is_their_win(pair, action):
    pair.guess("0719").send(action)
    assert results() == ["won"]


@pytest.mark.parametrize("action", ["give_up", "new"])
def test_a_tab_from_before_the_duel_cannot_end_it(action):
    table = Table("/cpu/?variant=4")
    blank = table.another_tab()
    table.send("secret", "2468").guess("0123")
    assert (len(blank.send(action).rows()), results()) == (1, [])


def test_a_pass_shows_nobodys_notes_or_hint_until_the_device_is_taken(pair):
    pair.send("mark", marks="5:out").guess("0123").send("pass").send("take")
    pair.guess("0123").send("hint").send("pass")
    for table in (pair, pair.another_tab()):
        assert (table["phase"], table["notes"], table["message"]) == ("cover", "", None)
    assert (pair.send("take")["phase"], pair["notes"]) == ("guess", "5:out")
