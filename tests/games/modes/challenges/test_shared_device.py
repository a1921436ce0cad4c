"""Pupils who take turns at one tablet."""

import html
import io
import re

import pytest
from django.core.management import call_command

from games.modes.practice.models import Answer
from games.players.models import Player
from tests.support.accounts import sign_in, sign_up
from tests.support.classroom import (
    lines_on,
    member_ids,
    names_on,
    next_round,
    pupil,
    set_with,
    short_code,
)
from tests.support.pages import Table, shows, text_of

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def setter():
    return set_with()


@pytest.fixture
def tablet(setter):
    return pupil(setter, "Ken").guess("0719")


def scores(setter):
    return {name: score.split(" ·")[0] for _rank, name, score in lines_on(setter.reload())}


def test_the_next_pupil_has_a_game_of_their_own_and_the_last_keeps_their_result(setter, tablet):
    assert "Not Ken? Join as someone else" in tablet.text
    tablet.send("join_as", next_name="Mei").guess("0123", "0719")
    call_command("purge_expired", stdout=io.StringIO())
    assert scores(setter) == {"Ken": "Solved in 1 guess", "Mei": "Solved in 2 guesses"}


def test_the_last_pupils_game_gives_the_next_nothing_away(setter, tablet):
    kens, old_tab = tablet["board-id"], tablet.another_tab()
    tablet.send("join_as", next_name="Mei")
    for address in (setter.url, f"{setter.url}{kens}/", f"/review/{kens}/", "/history/"):
        assert not shows(tablet.client.get(address).text, "0719")
    assert old_tab.guess("0123")["refusal"] == "stale_page"


def test_a_pupil_comes_back_by_name_in_the_next_round_and_only_on_that_device(setter, tablet):
    tablet.send("join_as", next_name="Mei").guess("0123")
    assert tablet.send("join_as", next_name="ken")["result"] == "won"
    assert tablet.send("join_as", next_name="Mei").rows() == [("0123", 1, 1)]
    next_round(setter, "2468")
    assert "Not Mei?" in tablet.reload().text
    pupil(setter).send("join_as", next_name="Ken")
    tablet.send("join_as", next_name="Ken").guess("2468")
    assert scores(setter) == {
        "Ken": "Solved in 1 guess",
        "Mei": "Not begun",
        "Ken (2)": "Not begun",
    }


def test_a_tablet_can_be_handed_on_in_the_middle_of_a_game(setter):
    assert "Not Ken? Join as someone else" in pupil(setter, "Ken").guess("0123").text


def test_signing_in_on_another_pupils_tablet_leaves_their_result_and_name_theirs(setter, tablet):
    zoe = pupil(setter, "Zoe").guess("0123", "0719")
    sign_up(zoe.client)
    Player.objects.exclude(user=None).update(nickname=None)
    sign_in(tablet.client)
    assert scores(setter) == {"Ken": "Solved in 1 guess", "Zoe": "Solved in 2 guesses"}
    assert Player.objects.exclude(user=None).get().name == "Daisy"


def test_removing_one_pupil_does_not_lock_out_the_one_before(setter, tablet):
    tablet.send("join_as", next_name="Sam")
    setter.send("remove", member=max(member_ids(setter.reload()), key=int))
    form = {"code": short_code(setter)}
    assert "has removed you" in text_of(tablet.client.post("/join/", form | {"name": "Tom"}))
    assert tablet.client.post("/join/", form | {"name": "Ken"}).url == setter.url
    assert tablet.reload()["result"] == "won"


def test_a_double_tap_joins_once(setter, tablet):
    tablet.send("join_as", next_name="Mei").send("join_as", next_name="Mei")
    assert names_on(setter.reload()) == ["Ken", "Mei"]


def test_a_remembered_name_is_not_put_in_a_challenge_that_someone_else_joins(tablet):
    page = Table((other := set_with()).url, tablet.client)
    assert "Not Ken? Join as someone else" in page.text
    page.send("join_as", next_name="Mei")
    assert names_on(other.reload()) == ["Mei"]


@pytest.mark.parametrize(("name", "refusal"), [(" ", "name_needed"), ("n" * 21, "name_too_long")])
def test_a_name_that_will_not_do_changes_nothing(tablet, name, refusal):
    tablet.send("join_as", next_name=name)
    assert (tablet["refusal"], tablet["result"]) == (refusal, "won")


def test_an_account_is_told_to_sign_out(tablet):
    sign_up(tablet.client)
    assert tablet.reload().send("join_as", next_name="Mei")["refusal"] == "sign_out_first"


def test_it_is_no_way_round_being_removed(setter, tablet):
    (ken,) = member_ids(setter.reload())
    setter.send("remove", member=ken)
    assert tablet.send("join_as", next_name="Mei")["refusal"] == "removed"
    setter.send("let_in", member=ken)
    tablet.send("join_as", next_name="Mei")
    setter.send("remove", member=ken)
    assert tablet.send("join_as", next_name="Ken")["refusal"] == "removed"
    assert "Not Mei?" in tablet.text


@pytest.mark.parametrize(("who", "names"), [("other", ["Ken", "Mei"]), ("same", ["Mei"])])
def test_another_name_with_the_short_code_asks_who_it_is(setter, tablet, who, names):
    form = {"code": short_code(setter), "name": "Mei"}
    assert "Not Ken? Join as someone else" in text_of(tablet.client.post("/join/", form))
    assert names_on(setter.reload()) == ["Ken"]
    assert tablet.client.post("/join/", form | {"who": who}).url == setter.url
    assert names_on(setter.reload()) == names


def explore(table):
    """Plays on from a review, and misses the position that Practice takes from that game."""
    table.client.post(f"/review/{table['board-id']}/", {"action": "play_on", "turn": 3})
    page = table.client.get("/practice/").text
    ticket = html.unescape(re.search(r'name="ticket" value="([^"]*)"', page)[1])
    table.client.post("/practice/", {"ticket": ticket, "guess": "0123"})
    assert Answer.objects.get().rows == "0718.3.0"
    assert Table("/play-on/", table.client).rows()[0] == ("0718", 3, 0)


@pytest.mark.parametrize("next_up", ["pupil", "friend"])
def test_what_was_explored_gives_the_next_player_nothing_away(setter, next_up):
    table = pupil(setter, "Ken") if next_up == "pupil" else setter
    if next_up == "pupil":
        explore(table.guess("0718", "7081", "0719"))
        table.send("join_as", next_name="Mei")
    else:
        friend = Table(setter.send("here").response["HX-Redirect"], setter.client)
        friend.guess("0718", "7081", "0719")
        setter.client.post(f"/review/{friend['board-id']}/", {"action": "play_on", "turn": 3})
        assert setter.client.get("/play-on/").status_code == 200
        setter.reload().send("here")
    assert table.client.get("/play-on/").status_code == 404
    assert not Answer.objects.exists()
