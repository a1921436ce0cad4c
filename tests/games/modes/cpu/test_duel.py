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


def test_leaving_a_begun_duel_is_a_loss(against_cpu):
    assert against_cpu.guess("0123").send("new")["phase"] == "secret"
    assert results() == ["lost"]


def test_leaving_a_duel_before_any_guess_leaves_nothing(against_cpu):
    against_cpu.send("new")
    assert (results(), Game.objects.count()) == ([], 1)


@pytest.mark.parametrize("action", ["give_up", "new"])
def test_a_tab_from_before_the_duel_cannot_end_it(action):
    table = Table("/cpu/?variant=4")
    blank = table.another_tab()
    table.send("secret", "2468").guess("0123")
    assert (len(blank.send(action).rows()), results()) == (1, [])
