import json
from collections import Counter

import pytest

from solver.engine.rules import BULLS_AND_COWS, Row
from tests.support import reference
from tests.support.pages import text_of
from tests.support.solver import CLASSIC, DIGITS, ask, row, run

AFTER_ONE = DIGITS | {"rows": [row("0123", 0, 3)]}


def test_each_guess_is_rated_in_its_order():
    codes = reference.fitting(BULLS_AND_COWS, [Row("0123", 0, 3)])
    first, second = ask(AFTER_ONE | {"rate": ["4567", "１０３４"]}).json()["ratings"]
    for rating, guess, total in [(first, "4567", 1111), (second, "1034", 1039)]:
        assert rating == {
            "guess": guess,
            "to_go": round(total / 264, 4),
            "price": round((total - 1004) / 264, 4),
            "exact": True,
            "worst": max(Counter(reference.score(code, guess) for code in codes).values()),
            "could_win": guess in codes,
        }


def test_the_command_gives_the_same():
    arguments = (
        "--symbols",
        "10",
        "--no-repeats",
        "0123=0,3",
        "--rate",
        "4567,1034",
        "--rate",
        "1435",
    )
    answer = ask(AFTER_ONE | {"rate": ["4567", "1034", "1435"]}).json()
    assert json.loads(run(*arguments, "--json"))["ratings"] == answer["ratings"]
    assert "Rated: 4567 (price 0.405; 4.208 guesses to go; at worst 132 left" in run(*arguments)


@pytest.mark.parametrize(
    ("rate", "message"),
    [
        ("1234", "“rate” must be a list of up to 20 guesses"),
        ([1234], "“rate” must be a list of up to 20 guesses"),
        (["1234"] * 21, "“rate” must be a list of up to 20 guesses"),
        (["1234", "123"], "Guess 2 of “rate”: A code needs 4 pegs"),
        (["1237"], "Guess 1 of “rate”: “7” is not in this game"),
    ],
)
def test_a_bad_guess_is_named(rate, message):
    assert ask(CLASSIC | {"rate": rate}).json()["error"]["message"].startswith(message)


def test_nothing_is_rated_when_nothing_fits():
    rows = [row("1111", 1, 0), row("1111", 2, 0)]
    assert ask(CLASSIC | {"rows": rows, "rate": ["1234"]}).json()["ratings"] == []


def test_under_fewest_alternatives_have_their_price(client):
    answer = ask(AFTER_ONE | {"strategy": "fewest"}).json()
    guesses = [each["guess"] for each in answer["alternatives"]]
    ratings = ask(AFTER_ONE | {"rate": guesses}).json()["ratings"]
    assert [each["price"] for each in answer["alternatives"]] == [each["price"] for each in ratings]
    page = text_of(client.get("/solver/?symbols=10&repeats=0&rows=0123.0.3&strategy=fewest"))
    alternatives = page[page.index("Alternatives") : page.index("How the suggestion splits")]
    assert "It gives away" in alternatives
    assert "bits" not in alternatives


def test_the_page_rates_a_row_that_is_being_edited_in_its_own_place(client):
    address = "/solver/?symbols=10&repeats=0&rows=0123.0.3_4567.1.0&rate=4567"

    def rating(more=""):
        return text_of(client.get(address + more, headers={"HX-Target": "rating"}))

    assert rating().startswith("It gives away 1.00 guesses.")
    assert rating("&edit=2").startswith("It gives away 0.41 guesses.")
