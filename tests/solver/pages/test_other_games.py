"""The boxes of the page for other games mean what their labels say."""

import re

import pytest

from tests.support.pages import text_of

PAGE = "/solver/other/"
SMALL = {"symbols": "10", "length": "3"}


def rows_on(page):
    return re.findall(r'data-guess="(.*?)" data-bulls="(\d+)" data-cows="(\d+)"', page.text)


@pytest.mark.parametrize(
    "game",
    [
        {"text": "123 1 0", "notation": "cows-first"},
        {"text": "guess,cows,bulls\n123,1,0"},
        {"text": "123 +0 -1"},
    ],
)
def test_a_new_row_is_not_read_in_the_notation_of_the_text(client, game):
    row = {"guess": "456", "first": "2", "second": "0"}
    page = client.post(PAGE, SMALL | game | row, follow=True)
    assert rows_on(page) == [("123", "0", "1"), ("456", "2", "0")]


def test_a_repair_is_not_read_in_the_notation_of_the_text(client):
    form = {"text": "123 1 0", "notation": "cows-first", "instead": "123 0 2"}
    assert rows_on(client.post(PAGE, SMALL | form, follow=True)) == [("123", "0", "2")]


def test_an_empty_count_is_none(client):
    page = client.post(PAGE, SMALL | {"guess": "1 2 3", "second": "２"}, follow=True)
    assert rows_on(page) == [("123", "0", "2")]


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"guess": "123", "first": "10"}, "“Bulls” must be a number from 0 to 3"),
        ({"guess": "123", "second": "x"}, "“Cows” must be a number from 0 to 3"),
        ({"guess": "123", "first": "2", "second": "1"}, "No code gives 123 that reply"),
        ({"guess": "12x"}, "Guess: “x” is not in this game"),
        ({"first": "1", "second": "2"}, "Guess: A code needs 3 digits"),
        ({"words": "cat dog", "guess": "elephant", "first": "1"}, "“elephant” is not in the list"),
        ({"repeats": "false"}, "“repeats” must be a number from 0 to 1"),
    ],
)
def test_a_bad_box_is_refused_by_its_name(client, form, cause):
    page = client.post(PAGE, SMALL | form)
    assert (page.status_code, cause in text_of(page)) == (400, True), text_of(page)


def test_a_refused_row_does_not_lose_the_notation(client):
    form = {"text": "123 1 0", "notation": "cows-first", "guess": "45", "first": "1"}
    assert 'name="notation" value="cows-first"' in client.post(PAGE, SMALL | form).text


def test_a_long_puzzle_keeps_a_guess_that_awaits_its_reply(client):
    page = client.post(PAGE, {"length": "12", "guess": "1" * 12})
    assert (page.status_code, f'value="{"1" * 12}"' in page.text) == (200, True)
    assert "is priced" not in text_of(page)


def test_words_in_the_usual_pages_address_lead_here(client):
    assert "2 codes left" in text_of(client.get("/solver/?words=tiger+timer", follow=True))


def test_a_list_is_not_sent_percent_encoded(client):
    assert 'enctype="multipart/form-data"' in client.get(PAGE, {"words": ""}).text
