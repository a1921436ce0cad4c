import json

import pytest
from django.core.management import CommandError

from tests.support.solver import CLASSIC, ask, row, run


def test_the_answer_needs_no_cookie_and_sets_none():
    response = ask(CLASSIC | {"rows": [row("1122", 0, 0)], "offset": 1, "limit": 2})
    answer = response.json()
    assert not response.cookies
    assert (answer["total"], answer["counts"], answer["remaining"]) == (1296, [256], 256)
    assert answer["codes"] == ["3334", "3335"]
    assert answer["suggestion"] == {"guess": "3345", "worst": 46, "could_win": True, "exact": True}


def test_the_command_prints_what_the_api_answers():
    printed = run("--symbols", "10", "--length", "4", "--no-repeats", "0123=1,2", "--json")
    body = {"symbols": 10, "length": 4, "repeats": False, "rows": [row("0123", 1, 2)]}
    assert json.loads(printed) == ask(body).json()
    assert "Next guess: 3345 (at worst 46 left; could win)" in run("1122=0,0")


def test_all_black_is_solved():
    answer = ask(CLASSIC | {"rows": [row("1122", 4, 0)]}).json()
    assert (answer["solved"], answer["suggestion"], answer["codes"]) == (True, None, ["1122"])


def test_rows_are_accepted_when_one_code_is_left():
    answer = ask(CLASSIC | {"rows": [row("1122", 0, 4), row("2212", 3, 0)]}).json()
    assert (answer["counts"], answer["suggestion"]["guess"]) == ([1, 1], "2211")


def test_out_of_time_is_labelled(settings):
    settings.SUGGESTION_SECONDS = -1
    assert ask(CLASSIC).json()["suggestion"]["exact"] is False


@pytest.mark.parametrize(
    ("body", "code", "gist"),
    [
        (CLASSIC | {"rows": [row("1234", 3, 1)]}, "impossible_reply", "Row 1: No code gives"),
        (CLASSIC | {"rows": [row("1122", 0, 0), row("12", 0, 0)]}, "wrong_length", "Row 2"),
        (CLASSIC | {"rows": [row("1237", 0, 0)]}, "unknown_symbol", "“7”"),
        (CLASSIC | {"rows": [row(1122, 0, 0)]}, "bad_field", "“guess” must be text"),
        (CLASSIC | {"rows": [{"guess": "1122", "bulls": 0}]}, "bad_field", "“cows” is missing"),
        (CLASSIC | {"rows": [row("1122", True, 0)]}, "bad_field", "“bulls”"),
        (CLASSIC | {"rows": [row("1122", 0, 0)] * 101}, "too_many_rows", "100 rows"),
        (CLASSIC | {"row": []}, "bad_field", "no field 'row'"),
        (CLASSIC | {"strategy": "luck"}, "bad_field", "minimax"),
        (CLASSIC | {"repeats": "no"}, "bad_field", "“repeats”"),
        (CLASSIC | {"symbols": 17}, "symbols_out_of_range", "2 to 16"),
        ({"symbols": 4, "length": 6, "repeats": False}, "too_few_symbols", "6 different pegs"),
        (CLASSIC | {"symbols": None}, "bad_field", "“symbols” is missing."),
        (CLASSIC | {"leading_zero": None}, "bad_field", "“leading_zero” is missing."),
        (CLASSIC | {"repeats": 1}, "bad_field", "“repeats” must be true or false."),
        (CLASSIC | {"length": "4"}, "bad_field", "“length” must be a whole number"),
        (CLASSIC | {"offset": -1}, "bad_field", "“offset” must be a whole number"),
        (CLASSIC | {"symbols": 1e308}, "bad_field", "“symbols” must be at most 1000000."),
        (CLASSIC | {"limit": 10**400}, "bad_field", "“limit” must be at most 10000."),
        (CLASSIC | {"rows": None}, "bad_field", "“rows” must be a list."),
        (CLASSIC | {"rows": [7]}, "bad_field", "Row 1: Expected an object"),
        (CLASSIC | {"text": None}, "bad_field", "“text” must be text."),
        (CLASSIC | {"text": "", "notation": "\ud800"}, "bad_field", "one of: numbers, cows-first"),
        (CLASSIC | {"rows": [row("112\ud800", 0, 0)]}, "unknown_symbol", "U+D800"),
        (CLASSIC | {"\ud800": 1}, "bad_field", r"no field '\ud800'"),
        # Of several faults, the first is named.
        ({"symbol": 6}, "bad_field", "no field 'symbol'"),
        (CLASSIC | {"symbols": 17, "rows": 7}, "symbols_out_of_range", "2 to 16"),
        (CLASSIC | {"rows": [row("12", 0, 0), 7]}, "wrong_length", "Row 1"),
        (CLASSIC | {"rows": [7] * 101}, "too_many_rows", "100 rows"),
        (CLASSIC | {"text": "1234 3 1", "limit": -1}, "impossible_reply", "Line 1"),
        ([], "bad_field", "Expected an object"),
        ("{", "bad_json", "line 1"),
        ("[" * 30_000, "bad_json", "nested too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_named(body, code, gist):
    response = ask(body)
    assert (response.status_code, response.json()["error"]["code"]) == (400, code)
    assert gist in response.json()["error"]["message"]


@pytest.mark.parametrize("argument", ["1122", "1122=x,0", "1234=3,1"])
def test_the_command_refuses_with_status_two(argument):
    with pytest.raises(CommandError, match="Row 2") as refusal:
        run("1122=0,1", argument)
    assert refusal.value.returncode == 2


def test_a_whole_number_may_be_written_with_a_point():
    assert ask(CLASSIC | {"symbols": 6.0}).json()["total"] == 1296
    assert ask(CLASSIC | {"symbols": 6.5}).status_code == 400


@pytest.mark.parametrize("more", [{"notation": 7}, {"text": "", "rows": None, "notation": None}])
def test_a_field_that_is_not_in_use_is_not_checked(more):
    assert ask(CLASSIC | more).json()["remaining"] == 1296


def test_a_refused_field_is_named_in_japanese(client):
    body = CLASSIC | {"limit": None}
    answer = client.post("/api/v1/solve", body, "application/json", HTTP_ACCEPT_LANGUAGE="ja")
    assert answer.json() == {"error": {"code": "bad_field", "message": "「limit」がありません。"}}


def test_another_sites_script_may_call_it(client):
    preflight = client.options("/api/v1/solve")
    assert (preflight.status_code, preflight["Access-Control-Allow-Headers"]) == (
        204,
        "Content-Type",
    )
    for response in (preflight, ask(CLASSIC), ask({"text": " " * 70_000})):
        assert response["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Origin" not in client.get("/solver/")
