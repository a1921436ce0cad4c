"""The rest of the family, through the API, the commands and the page."""

import json
from itertools import islice, product
from random import Random

import pytest
from django.core.management import CommandError

from solver.engine.rules import Rules, score
from tests.support.pages import text_of
from tests.support.reference import cases
from tests.support.solver import CLASSIC, ask, run

TERMINAL = {"words": ["BARRAGE", "Captain", "certain", "MESSAGE", "CURTAIN"], "reply": "bulls"}
EULER = cases("family")[-1]


def asked(case):
    return {k: v for k, v in case.items() if k not in ("counts", "worst", "codes")}


@pytest.mark.parametrize("case", cases("family")[:-1], ids=lambda case: case["rows"][0]["guess"])
def test_reference_case(case):
    answer = ask(asked(case)).json()
    assert (answer["counts"], answer["rows"]) == (case["counts"], case["rows"])
    assert answer["suggestion"]["worst"] == case.get("worst", answer["suggestion"]["worst"])
    text = "\n".join(" ".join(map(str, row.values())).lower() for row in case["rows"])
    assert ask(asked(case) | {"rows": [], "text": text}).json()["rows"] == case["rows"]


def test_a_long_puzzle_is_solved_and_shown_to_be_unique(settings):
    settings.SUGGESTION_SECONDS = 60
    text = "\n".join(f"{row['guess']} ;{row['bulls']} correct" for row in EULER["rows"])
    answer = ask(asked(EULER) | {"rows": [], "text": text}).json()
    assert (answer["codes"], answer["remaining"], answer["suggestion"]) == (EULER["codes"], 1, None)
    loose = ask(asked(EULER) | {"rows": EULER["rows"][:5], "limit": 7}).json()
    assert (len(loose["codes"]), loose["remaining"]) == (7, None)


def test_a_puzzle_that_is_out_of_reach_is_told_so(settings):
    settings.SUGGESTION_SECONDS = -1
    rules, random = Rules(10, 20, True), Random(1)
    guesses, secret = [rules.draw(random) for _ in range(26)], rules.draw(random)
    rows = [{"guess": guess, "bulls": score(secret, guess).bulls or 2} for guess in guesses]
    assert (
        ask(asked(EULER) | {"length": 20, "rows": rows}).json()["error"]["code"] == "out_of_reach"
    )


def test_a_full_total_is_not_a_win_and_is_not_suggested_again():
    body = {"words": ["stone", "notes", "crane"], "reply": "total"}
    answer = ask(body | {"rows": [{"guess": "NOTES", "total": 5}]}).json()
    assert (answer["solved"], answer["codes"]) == (False, ["notes", "stone"])
    assert answer["suggestion"]["guess"] == "stone"


def test_a_repair_has_the_fields_of_a_row():
    rows = [{"guess": "message", "bulls": 3}, {"guess": "captain", "bulls": 0}]
    repairs = ask(TERMINAL | {"rows": rows}).json()["repairs"]
    assert {"row": 2, "bulls": 2, "remaining": 1} in repairs


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (">MESSAGE\n>Entry denied.\n>Likeness=1", 1),
        (">MESSAGE\n>Entry denied\n>3/7 correct.", 3),
        ("1. message: none", 0),
        ("Ann: is it Message?\nBen: two", 2),
        ("[25/12/2026, 21:10:07] Ann: MESSAGE\n[25/12/2026, 21:11:07] Ben: 2 bulls", 2),
    ],
)
def test_one_number_follows_the_guess(text, count):
    answer = ask(TERMINAL | {"text": text}).json()
    assert (answer.get("rows"), answer.get("doubts")) == (
        [{"guess": "MESSAGE", "bulls": count}],
        [],
    )


def test_a_plain_row_has_its_doubts_too():
    answer = ask(TERMINAL | {"text": "MESSAGE 1\nsorry, I meant another"}).json()
    assert [(doubt["row"], doubt["line"]) for doubt in answer["doubts"]] == [(1, 2)]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (CLASSIC | {"symbols": 17}, "from 2 to 16"),
        (CLASSIC | {"length": 21}, "from 2 to 20"),
        (CLASSIC | {"reply": "cows"}, "“reply” must be one of"),
        (CLASSIC | {"reply": "total", "rows": [{"guess": "1122", "bulls": 1}]}, "no field 'bulls'"),
        (CLASSIC | {"reply": "bulls", "rows": [{"guess": "1122", "bulls": 5}]}, "a reply of 5"),
        (CLASSIC | {"reply": "bulls", "text": "1122 1 2"}, "Write one number"),
        (CLASSIC | {"length": 12, "rate": ["1" * 12]}, "at most 100,000,000 codes"),
        (CLASSIC | TERMINAL, "“words” or “symbols”, not both"),
        ({"words": ["cat", "dog", "mouse", "ox"]}, "3 letters, and these do not: mouse, ox"),
        ({"words": []}, "from 1 to 20000 words"),
        ({"words": ["a" * 17]}, "from 1 to 16 letters"),
        ({"words": "cat dog"}, "“words” must be a list"),
        (TERMINAL | {"rows": [{"guess": "PACKAGE", "bulls": 1}]}, "“PACKAGE” is not in the list"),
        (TERMINAL | {"text": "MESSAGE 1\nPACKAGE 2"}, "Line 2: “PACKAGE” is not in the list"),
    ],
)
def test_what_is_past_a_limit_is_refused_by_name(body, cause):
    assert cause in ask(body).json()["error"]["message"]


def test_only_a_list_of_words_makes_room_for_a_larger_request():
    words = list(map("".join, islice(product("あいうえおかきくけこ", repeat=5), 20_001)))
    rows = [{"guess": words[0], "bulls": 4, "cows": 0}]
    assert ask({"words": words[:-1], "rows": rows}).json()["remaining"] == 37
    assert "this has 20001" in ask({"words": words}).json()["error"]["message"]
    assert ask({"words": words[:9], "text": "x" * 70_000}).status_code == 413
    assert ask(CLASSIC | {"text": "x" * 70_000}).status_code == 413


def test_the_command_takes_a_file_of_words(tmp_path):
    (tmp_path / "words").write_text("1. Barrage, 2. Captain\nCERTAIN;'message'\n", "utf-16")
    words = ("--words", str(tmp_path / "words"), "--reply", "bulls")
    assert json.loads(run(*words, "MESSAGE=2", "--json"))["codes"] == ["CERTAIN"]
    assert "message  bulls 2  1 left" in run(*words, "MESSAGE=2")
    with pytest.raises(CommandError, match="GUESS=COUNT"):
        run(*words, "MESSAGE=1,0")
    with pytest.raises(CommandError, match="Leave the size out"):
        run(*words, "--length", "7")


def test_the_page_adds_a_row_and_loses_nothing_when_one_is_refused(client):
    form = {"words": "Barrage captain, CERTAIN\nmessage", "reply": "bulls", "guess": "MESSAGE"}
    page = client.post("/solver/other/", form | {"first": "2"}, follow=True)
    assert "It must be 1 code left CERTAIN" in text_of(page)
    refused = client.post("/solver/other/", form | {"words": "cat dog mouse", "first": "1"})
    assert "these do not: mouse" in text_of(refused)
    assert ('value="MESSAGE"' in refused.text, "cat dog mouse</textarea>" in refused.text) == (
        True,
        True,
    )


def test_an_address_with_wider_rules_leads_to_their_page(client):
    page = client.get("/solver/?symbols=12&length=3&repeats=0&rows=4A1.0.0_95A.0.1", follow=True)
    assert "168 codes left" in text_of(page)


def test_the_command_shows_how_it_read_a_long_puzzle():
    said = run("--symbols", "10", "--length", "9", "--no-repeats", "112345678=9,0")
    assert said.splitlines()[1:] == ["  1. 112345678  bulls 9  cows 0", "No code fits every row."]
