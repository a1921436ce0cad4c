import re

import pytest

from games.modes.challenges.models import Challenge
from tests.support.pages import Table, rows_in, set_challenge, shows, text_of
from tests.support.records import results

pytestmark = pytest.mark.django_db


@pytest.fixture
def setter():
    return set_challenge()


def test_a_double_tap_sets_one_challenge():
    table = Table("/challenge/?variant=4")
    nonce = table["board-id"]
    links = {
        table.send("secret", "0719", board=nonce, turn=1).response["HX-Redirect"] for _ in "12"
    }
    assert links == {Challenge.objects.get().get_absolute_url()}


def test_each_visitor_has_a_game_and_the_setter_the_results(setter):
    quick, slow = Table(setter.url), Table(setter.url)
    assert not shows(quick.html, "0719")
    quick.send("hint").guess("0123", "0719")
    assert not shows(slow.guess("4567").html, "0719")
    assert quick["text"].splitlines()[1:3] == ["Solved in 2 guesses · 1 hint used", "1B 1C 🐂🐄"]
    assert "Solved in 2 guesses" in setter.reload().text
    assert setter.guess("0719")["refusal"] == "own_challenge"


def test_a_result_link_shows_rows_only_to_those_who_know(setter):
    winner, other = Table(setter.url).guess("0719"), Table(setter.url).guess("0123")
    link = f"{setter.url}{winner['board-id']}/"
    assert link in winner.html

    def rows_for(table):
        return rows_in(table.client.get(link).content.decode(), "theirs")

    assert not shows(other.client.get(link).content.decode(), "0719")
    assert rows_for(setter) == rows_for(other.send("give_up")) == [("0719", 4, 0)]


def test_guessing_here_hides_the_secret_on_every_page_and_counts_for_nobody(setter):
    link = f"{setter.url}{Table(setter.url).guess('0719')['board-id']}/"
    assert shows(setter.html, "0719")
    friend = Table(setter.send("here").response["HX-Redirect"], setter.client)
    for address in (setter.url, friend.url, link, "/challenge/"):
        assert not shows(setter.client.get(address).content.decode(), "0719")
    assert Table(friend.url).response.status_code == 403
    assert friend.guess("0719")["result"] == "won"
    assert results("mode") == ["challenge"]


def test_an_unknown_link_says_so(client):
    assert "no challenge at this link" in text_of(client.get("/c/nothing/"))


def test_results_are_listed_by_solving_then_guesses_then_hints(setter):
    Table(setter.url).send("give_up")
    Table(setter.url).guess("0123", "4567", "0719")
    Table(setter.url).send("hint").guess("0123", "0719")
    Table(setter.url).guess("0123", "0719")
    assert re.findall(r"<span>(.*?hints? used)</span>", setter.reload().html) == [
        "Solved in 2 guesses · No hints used",
        "Solved in 2 guesses · 1 hint used",
        "Solved in 3 guesses · No hints used",
        "Not solved after 0 guesses · No hints used",
    ]


def test_a_friends_review_outlives_the_next_game_and_does_not_spoil_it(setter):
    friend = Table(setter.send("here").response["HX-Redirect"], setter.client).guess("0719")
    review = f"/review/{friend['board-id']}/"
    setter.reload().send("here")
    hidden = setter.client.get(review)
    assert (hidden.status_code, shows(hidden.content.decode(), "0719")) == (200, False)
    friend.reload().send("give_up")
    assert shows(setter.client.get(review).content.decode(), "0719")
