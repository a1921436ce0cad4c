"""A challenge's title, and rules that change from round to round."""

import re

import pytest

from games.modes.challenges.models import ChallengeRound
from tests.support.accounts import delete_account, sign_up
from tests.support.classroom import lines_on, pupil, set_with
from tests.support.pages import Table, open_games, text_of

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_title_is_text_on_every_page_and_can_be_changed():
    setter = set_with(title=" <b>Class  3</b> ")
    ann = pupil(setter, "Ann").guess("0719")
    for address in (setter.url, f"{setter.url}projector/", "/"):
        assert "&lt;b&gt;Class 3&lt;/b&gt;" in setter.client.get(address).text
    assert "<b>Class 3</b>" in text_of(ann.client.get("/history/"))
    setter.send("title", title="Fractions")
    assert ann.reload()["title"] == "Fractions"
    assert open_games(setter.client)[0][0] == "Fractions · 4 digits"


def test_a_long_title_is_refused_and_the_old_one_stays():
    setter = set_with(title="Fractions").send("title", title="x" * 61)
    assert setter["message"] == "A title can have 60 characters, and that has 61."
    assert setter["title"] == "Fractions"


def test_a_title_goes_with_its_setters_account():
    setter = set_with(title="Daisy’s party")
    ann = pupil(setter, "Ann").guess("0123")
    sign_up(setter.client)
    delete_account(setter.client)
    assert "party" not in ann.reload().html


def test_the_next_round_can_have_other_rules_and_the_last_keeps_its_own():
    setter = set_with()
    ann = pupil(setter, "Ann").guess("0719")
    first_result = f"{setter.url}{ann['board-id']}/"
    setter.send("end")
    Table(f"{setter.url}next/?variant=colours", setter.client).send("secret", "1122")
    assert ann.reload().guess("1212", "1122").rows() == [("1212", 2, 2), ("1122", 4, 0)]
    assert lines_on(setter.reload()) == [("1", "Ann", "Solved in 2 guesses · No hints used")]
    assert not re.search(r'data-colour="\w', ann.client.get(first_result).text)


def test_a_drawn_secret_follows_the_new_rules_and_a_double_tap_sets_one_round():
    setter = set_with(code="", kind="easy").send("end")
    page = Table(f"{setter.url}next/?round=1&variant=2&limit=3", setter.client)
    for _tap in "12":
        assert page.send("secret", board="", turn="").response["HX-Redirect"] == setter.url
    rounds = ChallengeRound.objects.order_by("number")
    assert [(len(each.secret), each.setup.limit) for each in rounds] == [(4, None), (2, None)]
    other = Table(f"{setter.url}next/?round=1&variant=3", setter.client).send("secret")
    assert other["refusal"] == "next_round_is_set"


def test_choosing_other_rules_on_the_wall_keeps_the_secret_masked():
    setter = set_with().send("end")
    wall = setter.client.get(f"{setter.url}projector/").text
    address = re.search(r'href="([^"]*next/)"', wall)[1]
    assert "data-masked" in setter.client.get(f"{address}?variant=3").text


def test_the_name_field_is_in_view_until_the_first_guess():
    def is_folded(page):
        return bool(re.search(r'<details id="naming.*id="name"', page.html, re.S))

    newcomer = pupil(set_with())
    assert 'id="name"' in newcomer.html
    assert not is_folded(newcomer)
    assert is_folded(newcomer.guess("0123"))
