from itertools import count
from unittest.mock import Mock

import pytest

from solver.answers.answer import solve
from solver.answers.query import Query
from solver.engine.rules import Row, Rules
from tests.support.pages import rows_in, text_of


def test_adding_a_row_leads_to_its_own_address(client):
    response = client.get("/solver/", {"rows": "1122.0.0", "guess": "3345", "bulls": 1, "cows": 0})
    assert response.url == "/solver/?symbols=6&length=4&repeats=1&rows=1122.0.0_3345.1.0"


def test_the_page_says_after_which_row_nothing_fits(client):
    response = client.get("/solver/?rows=1122.0.0_1111.1.0_3456.1.0")
    assert "Nothing fits after row 2" in text_of(response)
    assert len(rows_in(response.content.decode())) == 3


def test_codes_are_paged(client):
    page = client.get("/solver/?symbols=10&length=6&page=20834").content.decode()
    assert "1,000,000 codes left" in page
    assert 'data-use="999999"' in page
    assert 'id="next"' not in page


def test_new_rules_keep_the_rows_that_still_make_sense(client):
    kept = client.get("/solver/?setup=1&symbols=7&rows=1166.0.0")
    dropped = client.get("/solver/?setup=1&symbols=5&rows=1166.0.0")
    assert rows_in(kept.content.decode()) == [("1166", 0, 0)]
    assert "Your rows do not fit these rules" in text_of(dropped)


@pytest.mark.parametrize(
    ("query", "gist"),
    [
        ("rows=1122", "Row 1: “bulls” is missing"),
        ("symbols=x", "“symbols” must be a number from 2 to 10"),
        ("page=0", "“page”"),
        ("rows=<b>1.0.0", "“<, b, >” is not in this game"),
        ("guess=1122&bulls=0", "Set both"),
    ],
)
def test_a_bad_address_is_explained(client, query, gist):
    response = client.get(f"/solver/?{query}")
    assert response.status_code == 400
    assert gist in text_of(response)
    assert b"<b>1" not in response.content


def shown(client, query, **posted):
    send = client.post if posted else client.get
    return text_of(send(f"/solver/?{query}", posted))


@pytest.mark.parametrize(
    ("query", "sentence"),
    [
        ("style=letters&guess=1234&bulls=3&cows=1", "No code gives ABCD a reply of 3 black"),
        ("style=letters&rows=1122.0.0&code=ABCG", "“G” is not in this game. Use A to F."),
        ("style=letters&rows=1122.0.0&code=1237", "“7” is not in this game. Use A to F."),
        ("symbols=10&repeats=0&rows=0123.3.1", "gives 0123 that reply (bulls 3, cows 1)"),
        ("symbols=10&repeats=0&rows=0123.1.1&code=12", "A code needs 4 digits"),
        ("symbols=3&repeats=0&style=digits", "4 places cannot be filled from 3 digits"),
    ],
)
def test_a_refusal_is_in_the_pages_own_words_and_symbols(client, query, sentence):
    assert sentence in shown(client, query)


@pytest.mark.parametrize(
    ("strategy", "figure"),
    [
        ("minimax", "At worst 256 left."),
        ("entropy", "3.057 bits of information."),
        ("most-parts", "14 possible replies."),
        ("expected-size", "On average 185.27 left."),
        ("fewest", "Expected guesses to go: 4.340."),
    ],
)
def test_the_suggestion_leads_with_the_figure_that_it_is_ranked_by(client, strategy, figure):
    assert f"Use this guess {figure}" in shown(client, f"strategy={strategy}")


def test_an_estimate_is_not_kept_for_the_next_visitor(settings, monkeypatch):
    query = Query(Rules(10, 6, True), (Row("001122", 1, 1), Row("345678", 1, 1)))
    settings.SUGGESTION_SECONDS = 60
    with monkeypatch.context() as slow_spell:
        slow_spell.setattr("solver.answers.answer.time", Mock(monotonic=count(step=100).__next__))
        assert not solve(query).advice.best.exact
    assert solve(query).advice.best.exact


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("682 1 0\n614 0 1", "3 digits, from 0 to 9. No repeats."),
        ("1178 1 0", "4 pegs of 8 colours. Repeats are allowed."),
        ("red red blue green pink 1 1", "5 pegs of 7 colours."),
        ("00123 2B", "5 digits, from 0 to 9. Repeats are allowed."),
    ],
)
def test_rules_that_a_text_does_fit_are_offered(client, text, offer):
    assert f"Switch rules and read it {offer}" in shown(client, "", text=text)


def test_no_other_rules_are_offered_for_a_fault_that_they_would_not_mend(client):
    assert "Switch rules" not in shown(client, "", text="1122 1 1\n3344 lots")


def test_a_blank_is_read_as_a_peg(client):
    page = client.post("/solver/?symbols=7&c7=blank", {"text": "red blank empty blue 1 1"})
    assert rows_in(page.content.decode()) == [("1772", 1, 1)]


@pytest.mark.parametrize("part", ["solver", "report"])
def test_naming_a_target_is_enough_to_get_only_that_part(client, part):
    response = client.post("/solver/", {"text": "1122 0 0"}, headers={"HX-Target": part})
    assert response.text.strip().startswith(f'<div id="{part}"')
    assert "1 row was read" in response.text
    assert "HX-Target" in response["Vary"]
