import html
import json
import re
from datetime import timedelta
from random import Random

import pytest
from django.db.models import F

from games.modes.practice.exercises import LEVELS, generate, level_after
from games.modes.practice.models import Answer
from games.players.models import Player
from games.setups.presets import NAMED
from solver.engine.position import Position
from solver.engine.prices import Judge, rate
from solver.engine.rules import Row
from tests.support.accounts import PASSWORD
from tests.support.pages import Table, rows_in, text_of

pytestmark = pytest.mark.django_db


class Asked:
    """The position that the page sets now."""

    def __init__(self, client, variant="3"):
        self.client, self.page = client, client.get(f"/practice/?variant={variant}").text
        self.position = Position.of(NAMED[variant].rules, map(Row._make, rows_in(self.page)))
        self.source = re.search(r'data-source="(\w+)"', self.page)[1]

    def answer(self, guess):
        ticket = html.unescape(re.search(r'name="ticket" value="([^"]*)"', self.page)[1])
        form = {"ticket": ticket, "guess": guess}
        return text_of(self.client.post("/practice/", form, headers={"HX-Request": "true"}))

    def rightly(self):
        return self.answer(Judge().least(self.position).guess)

    def wrongly(self):
        return self.answer(self.position.rows[0].guess)


def test_looking_stores_nothing_and_a_reload_keeps_the_position(client):
    client.get("/")
    assert Asked(client).position.rows == Asked(client).position.rows
    assert not Player.objects.exists()


def test_any_guess_of_price_0_is_right(client):
    client.get("/")
    asked = Asked(client)
    every = Position.of(asked.position.rules).codes()
    best = Judge().least(asked.position).guess
    while len(others := [g for g in every if g != best and not rate(asked.position, g).price]) < 1:
        asked.rightly()
        asked = Asked(client)
        best = Judge().least(asked.position).guess
    assert asked.answer(others[-1]).startswith("Right! No guess is better.")


def test_a_refused_guess_is_no_answer_and_only_the_first_answer_counts(client):
    client.get("/")
    asked = Asked(client)
    assert asked.answer("112") == "1 is repeated. Every digit must be different."
    assert asked.wrongly().startswith("There was a better one It gives away 1.00 guesses.")
    assert asked.rightly().startswith("There was a better one")
    assert list(Answer.objects.values_list("is_right", flat=True)) == [False]
    assert "cannot be read" in text_of(client.post("/practice/", {"ticket": "x", "guess": "012"}))


def test_a_missed_position_comes_back_until_it_is_right(client):
    client.get("/")
    missed = Asked(client)
    missed.wrongly()
    for _ in range(4):
        asked = Asked(client)
        assert asked.source == "new"
        asked.rightly()
    again = Asked(client)
    assert (again.source, again.position.rows) == ("missed", missed.position.rows)
    again.wrongly()
    assert Asked(client).source == "new"
    Answer.objects.update(at=F("at") - timedelta(days=1))
    again = Asked(client)
    assert again.source == "missed"
    again.rightly()
    assert Asked(client).source == "new"


def test_own_mistakes_come_first_and_the_dearest_first_of_all(client, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("solver.engine.rules.Rules.draw", lambda *_: "071")
        table = Table("/?variant=3", client).guess("234", "235", "071")
        table.send("new").guess("345", "354", "071")
    for played in ("345", "234"):
        asked = Asked(client)
        assert (asked.source, asked.position.rows) == ("own", (Row(played, 0, 0),))
        asked.rightly()
    assert Asked(client).source == "new"


@pytest.mark.parametrize(
    ("results", "level"),
    [
        ([], 1),
        ([(1, False)], 1),
        ([(3, False), (3, True)], 2),
        ([(2, True), (1, True)], 2),
        ([(2, True), (2, True)], 3),
        ([(5, True), (5, True)], 5),
    ],
)
def test_the_level_follows_the_results(results, level):
    assert level_after(results) == level


@pytest.mark.parametrize("variant", ["3", "4", "colours"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_new_position_is_of_its_level_and_has_a_wrong_answer_that_fits(variant, level):
    position = generate(NAMED[variant], level, Random(level)).position
    assert position.remaining in LEVELS[level]
    assert any(rate(position, code).price for code in position.codes())


def test_answers_follow_the_player_into_an_account_and_go_with_it(client):
    client.get("/")
    Asked(client).rightly()
    client.post(
        "/account/sign-up/", {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}
    )
    download = json.loads(b"".join(client.get("/account/download/").streaming_content))
    assert [answer["right"] for answer in download["practice"]] == [True]
    client.post("/account/delete/", {"password": PASSWORD})
    assert not Answer.objects.exists()


def test_a_guess_that_is_nearly_free_is_close_and_still_a_miss(client, known_secrets):
    Table("/", client).guess("0123", "1023", "0719")
    asked = Asked(client, "4")
    assert asked.answer("0456").startswith("Very close")
    assert not Answer.objects.get().is_right
