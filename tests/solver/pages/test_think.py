import re

import pytest

from tests.support.pages import rows_in, text_of
from tests.support.reference import score

THINK = "/solver/think/"


@pytest.mark.parametrize(
    ("rules", "secret"),
    [("length=3", "907"), ("", "5291"), ("symbols=6&repeats=1", "6611"), ("length=6", "987654")],
)
def test_the_number_is_found(client, rules, secret):
    page, rows = client.get(f"{THINK}?{rules}").content.decode(), []
    while asked := re.search(r'data-suggestion="(\d+)"', page):
        reply = "guess={}&bulls={}&cows={}".format(asked[1], *score(secret, asked[1]))
        page = client.get(f"{THINK}?{rules}&rows={'_'.join(rows)}&{reply}").content.decode()
        rows = [".".join(map(str, row)) for row in rows_in(page)]
    assert f"Found in {len(rows)} guesses {secret}" in text_of(page)
    assert len(rows) <= 9


def test_replies_that_cannot_all_be_true_point_to_those_that_might_be_wrong(client):
    page = text_of(client.get(f"{THINK}?rows=0123.0.0_4567.0.0_8901.1.0"))
    assert "Which was wrong?" in page
    assert re.findall(r"(\d{4}) \d \d could be this one", page) == ["4567"]


def test_given_the_number_it_shows_the_slip(client):
    page = text_of(client.get(f"{THINK}?rows=0123.0.0_4567.0.0_8901.1.0&code=8456"))
    assert re.findall(r"Guess (\d).*?It should be (\d \d)", page) == [("2", "0 3")]


def test_a_corrected_reply_keeps_the_later_rows(client):
    page = client.get(f"{THINK}?rows=0123.0.0_4567.0.0_8901.1.0&edit=2&guess=4567&bulls=0&cows=3")
    assert rows_in(page.content.decode()) == [("0123", 0, 0), ("4567", 0, 3), ("8901", 1, 0)]


@pytest.mark.parametrize(
    ("query", "gist"),
    [
        ("guess=0123&bulls=3&cows=1", "No code gives 0123"),
        ("guess=0123&cows=1", "Set both counts"),
        ("rows=0123.0.0_4567.0.0&code=8899", "8 is repeated"),
        ("length=9", "“length” must be a number from 2 to 6"),
    ],
)
def test_bad_input_is_explained(client, query, gist):
    response = client.get(f"{THINK}?{query}")
    assert response.status_code == 400
    assert gist in text_of(response)
