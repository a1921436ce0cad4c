"""What the server makes of the copies that a device sends."""

import base64
import uuid

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.models import Board, Game
from tests.support.accounts import sign_up
from tests.support.bots import MISSES
from tests.support.pages import Table
from tests.support.records import results

pytestmark = pytest.mark.django_db
GAME = str(uuid.UUID(int=1))


@pytest.fixture
def device(client):
    client.get("/")
    return client


def sync(client, guesses="", **more):
    form = {"action": "sync", "board": GAME, "code": "0719", "guesses": guesses} | more
    return client.post("/?variant=4", form, headers={"HX-Request": "true"})


def lines():
    return sorted(",".join(row.guess for row in board.state.rows) for board in Board.objects.all())


def test_a_whole_game_counts_once_however_often_and_in_whatever_order_it_comes(device):
    for guesses in ("0123,4567,0719", "0123", "0123,4567,0719", ""):
        game = sync(device, guesses, hints=1, hinted_turn=2).json()["game"]
    assert (game["id"], game["guesses"]) == (GAME, ["0123", "4567", "0719"])
    assert results("outcome", "guesses", "hints") == [("won", 3, 1)]


def test_a_long_game_takes_no_more_queries_than_a_short_one(device):
    def queries(guesses):
        with CaptureQueriesContext(connection) as made:
            sync(device, ",".join(guesses), board=uuid.uuid4())
        return len(made)

    sync(device)
    assert queries(MISSES[:2]) == queries(MISSES[:90])
    assert ",".join(MISSES[:90]) in lines()


def test_only_the_marks_that_are_sent_change(device):
    sync(device, marks="3:out,4:in")
    assert sync(device, marks="4:,5:in").json()["game"]["notes"] == {"3": "out", "5": "in"}


def test_two_lines_of_one_game_are_both_kept_and_each_goes_on(device):
    sync(device, "0123,4567", marks="3:out")
    other = sync(device, "0123,2345").json()["game"]
    assert (other["id"] != GAME, other["notes"]) == (True, {"3": "out"})
    assert sync(device, "0123,2345,0719").json()["game"]["id"] == other["id"]
    sync(device, "0123,4567,8901")
    assert lines() == ["0123,2345,0719", "0123,4567,8901"]


@pytest.mark.parametrize("gives_up_first", [True, False])
def test_giving_up_on_one_device_does_not_end_the_line_on_another(device, gives_up_first):
    copies = [{"guesses": "0123", "ended": "gave_up"}, {"guesses": "0123,0719"}]
    for copy in copies if gives_up_first else reversed(copies):
        sync(device, **copy)
    assert sorted(results("outcome", "guesses")) == [("lost", 1), ("won", 2)]


def test_a_dropped_game_goes_only_if_it_has_no_guess(device):
    sync(device, marks="3:out")
    sync(device, ended="dropped")
    assert not Game.objects.exists()
    sync(device, "0123")
    sync(device, ended="dropped")
    assert lines() == ["0123"]


def test_a_game_begun_by_a_form_goes_on_on_the_device(device):
    Table("/", device).guess("0123")
    game = device.get("/", headers={"Accept": "application/json"}).json()["game"]
    secret = base64.b64decode(game["secret"]).decode()
    sync(device, "0123" if secret == "0123" else f"0123,{secret}", board=game["id"], code=secret)
    assert (results(), Game.objects.count()) == (["won"], 1)


def test_the_id_of_another_game_reaches_neither_it_nor_its_secret(device, known_secrets):
    daily = Table("/daily/", device).guess("0123")["board-id"]
    game = sync(device, "2468", board=daily, code="2468").json()["game"]
    assert (game["id"] != daily, results("mode")) == (True, ["solo"])


def test_an_accounts_game_waits_for_that_account(device):
    sign_up(device)
    tag = device.cookies["account"].value
    stranger = Client()
    stranger.get("/")
    assert 'data-refusal="signed_out"' in sync(stranger, "0123", account=tag).text
    sync(device, "0123", account=tag)
    assert 'data-refusal="signed_out"' in sync(stranger, "0123,4567").text
    assert lines() == ["0123"]


@pytest.mark.parametrize(
    "form",
    [{"board": "x"}, {"code": "0011"}, {"guesses": "0123,0123"}, {"hints": "-1"}, {"marks": "x"}],
)
def test_a_bad_copy_is_refused_whole(device, form):
    assert "data-refusal" in sync(device, **form).text
    assert not Game.objects.exists()
