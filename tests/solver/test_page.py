import pytest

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
        ("symbols=x", "“symbols” must be a whole number"),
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
