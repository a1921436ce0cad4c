import json

import pytest
from django.core.management import CommandError
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.answers.errors import BadInput
from solver.answers.query import read_query
from tests.support import awkward
from tests.support.reference import cases
from tests.support.solver import CLASSIC, ask, row, run

DIGITS = {"symbols": 10, "length": 4, "repeats": False}
DIGIT_ROWS = [row("0123", 1, 2), row("4567", 0, 0)]
COLOUR_ROWS = [row("1123", 1, 1), row("3345", 0, 2)]
GISTS = {
    "B alone": "B could mean bulls or cows",
    "zero dropped by a spreadsheet": "leading 0 may have been lost",
    "reply missing": "no reply",
    "symbol outside the rules": "“7, 8” is not in this game",
}


@pytest.mark.parametrize("case", cases("pastes"), ids=lambda case: case["kind"])
def test_reference_paste(case):
    found = ask({name: case[name] for name in (*CLASSIC, "text")}).json()
    if "rows" in case:
        assert found["rows"] == case["rows"]
    else:
        assert found["error"]["message"].startswith(case["refused"][:7].capitalize())
        assert GISTS[case["kind"]] in found["error"]["message"]


@pytest.mark.parametrize("case", cases("pastes-wild"), ids=lambda case: case["kind"])
def test_wild_paste(case):
    found = ask({name: case[name] for name in (*CLASSIC, "text")}).json()
    if "refused" in case:
        line, culprit = case["refused"].split()[1:3]
        assert found["error"]["message"].startswith(f"Line {line} “{culprit}” is not")
    elif "error" in found and case.get("may_refuse"):
        offered = [choice["row"] for choice in found["error"]["choices"]]
        assert case["rows"][0] in offered
    else:
        assert found.get("rows") == case["rows"], found


@pytest.mark.parametrize(
    "text",
    [
        "[12/25/26, 10:02 PM] Ann: 0123\n"
        "[12/25/26, 10:03 PM] Bo: 1 bull 2 cows\nAnn: 4567\nBo: none",
        "10:02 me: is it 0123? -> a bull and two cows\nhmm\n4567 no bulls, no cows",
        "Game of 2026\r0123 | 1 | 2\r4567 | 0 | 0",
        "Cows and Bulls\n0123 1/2\n4567 0/0",
        "Export 2026-12-25 14:05, page 1 of 2\n"
        "Turn,Cows,Note,Guess,Bulls\n1,2,try 9876,0123,1\n2,0,,4567,0",
        'sep=;\nGuess;Bulls;Cows\n="0123";1,0;2,0\n4.567;0,00;-\nTotal;1;2',
        "| # | Guess | B | C |\n|---|---|---|---|\n| 1 | 0123 | 1 | 2 |\n| 2 | 4567 | 0 | 0 |",
        "guess cows bulls\n0123 2 1\n4567 0 0",
        "0123=1,2 4567=0,0",
        "Ann: 0123\nBob: 1 bull\nBob: and two cows\nAnn: 4567\nBob: not a bull, no cows",
        "Guess: 0123\nBulls: 1\nCows: 2\nGuess: 4567\nBulls: none\nCows: 0",
        "[10:07, 25/12/2026] A: 0123\nB: no, 1 bull 2 cows\nA, [25.12.2026 10:07]\n4567 0 0",
        "Turn 1: 0 1 2 3 1A2B\nTurn 2: 4 5 6 7 ヒットなし 0ブロー",
        "Guess 1: 0123 — 1 BULL, 2 COWS\nGuess 2: 4567 — 0 BULLS",
        "1 0123 1 2\n2 4567 0 0 # ouch",
        "1) 0 1 2 3 1 2\n2) 4-5-6-7 0 0",
        "0123 +--\n4567 0",
        "0123 −2 +1\n4567 +0",
        "1A2B 0123\n0A0B 4567",
        "0123,1.0,2.0\n4567,0.0,0.0",
        "guess,bulls,cows\n0123,1E+00,2E+00\n4567,0E+00,0",
        '{"guess": "0123", "cows": 2, "bulls": 1}\n{"guess": "4567", "cows": 0, "bulls": 0}',
        "1回目 ０１２３ 1ヒット2ブロー\n2回目 ４５６７ なし",
    ],
)
def test_more_ways_to_write_digits(text):
    assert ask(DIGITS | {"text": text}).json().get("rows") == DIGIT_ROWS


@pytest.mark.parametrize(
    "text",
    [
        "red red blue green 1 1\nGreen, Green, Yellow, Orange: 2 white",
        "🔴🔴🔵🟢 ⚫️⚪️\n🟢🟢🟡🟠 ⚪️⚪️",
        "赤赤青緑 黒1 白1\n緑緑黄オレンジ 白2",
        "RRBG 1B 1W\nGGYO 2W",
        "a a b c black white\nc c d e white white",
        "1123 1B 1C\n3345 0B 2C",
        "1123 1A1B\n3345 2B",
        "Code\tWhite\tBlack\n1,123\t1\t1\n3,345\t2\t0",
    ],
)
def test_more_ways_to_write_colours(text):
    assert ask(CLASSIC | {"text": text}).json().get("rows") == COLOUR_ROWS


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("4567 2", "ambiguous_count"),
        ("4567 1 2 1", "unreadable_reply"),
        ("4567 2 Kühe 1 Bulle", "unreadable_reply"),
        ("4567 1 bull 2 bulls", "unreadable_reply"),
        ("4567 what a guess", "unreadable_reply"),
        ("45678 1 2", "wrong_length"),
        ("45x7 1 2", "no_guess"),
        ("1 bull 2 cows", "no_guess"),
        ("4567 not correct", "unreadable_reply"),
        ("one cow", "no_guess"),
        ("4567 3 1", "impossible_reply"),
    ],
)
def test_a_doubtful_line_is_refused_by_number(line, code):
    error = ask(DIGITS | {"text": f"0123 1 2\n\n{line}"}).json()["error"]
    assert (error["code"], error["message"][:7]) == (code, "Line 3:")


@pytest.mark.parametrize("cell", ["", "#DIV/0!", "-1", "1.5", "nan"])
def test_a_cell_that_is_no_count_is_refused(cell):
    error = ask(DIGITS | {"text": f"guess,bulls,cows\n0123,{cell},2"}).json()["error"]
    assert error["message"].startswith("Line 2:")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("red red blue green orange 1 1", "wrong_length"),
        ("1123 1 bull 2 cows, 220 geese\n3345 0 1", "unreadable_reply"),
        ("Ann: 1123\nAnn: 3345\nBob: 1 2", "no_reply"),
        ("I played red red blue green\n3345 0 1", "no_reply"),
    ],
)
def test_a_first_row_is_not_trimmed_or_taken_for_a_title(text, code):
    error = ask(CLASSIC | {"text": text}).json()["error"]
    assert (error["code"], error["message"][:7]) == (code, "Line 1:")


def test_skipped_lines_are_reported():
    skipped = ask(DIGITS | {"text": "My game\n0123 1 2\nso close!"}).json()["skipped"]
    assert skipped == [{"line": 1, "text": "My game"}, {"line": 3, "text": "so close!"}]


PIECES = [
    *'0129 ,;\t\n|+-.:"#abw●○🐂\0\ud800²٣',
    "0123",
    "1122",
    "red",
    "guess",
    "bulls",
    "cows",
    "no",
]


@pytest.mark.slow
@settings(max_examples=1500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.booleans())
def test_any_text_is_read_or_refused_by_line(text, in_colour):
    try:
        outcome = read_query((CLASSIC if in_colour else DIGITS) | {"text": text})
    except BadInput as error:
        outcome = error
    if isinstance(outcome, BadInput):
        assert outcome.message.startswith("Line ")
    else:
        assert all(len(found.guess) == 4 and sum(found.reply) <= 4 for found in outcome.rows)


@pytest.mark.slow
@pytest.mark.parametrize("name", awkward.TEXTS)
def test_a_long_awkward_text_is_read_or_refused(name):
    query = CLASSIC | {"text": awkward.text(name, 64_000)}
    if name in ("small talk", "laughter", "dates"):
        assert read_query(query).rows == (("1122", 1, 1),)
    else:
        with pytest.raises(BadInput, match=r"^Line \d+: |at most \d+ rows"):
            read_query(query)


@pytest.mark.parametrize(
    ("clue", "reply"),
    [
        ("One number is correct and well placed", (1, 0)),
        ("one digit is right but in the wrong place", (0, 1)),
        ("Two digits are right but both are in the wrong place", (0, 2)),
        ("Nothing is correct", (0, 0)),
        ("All digits are wrong", (0, 0)),
        ("Two numbers are correct, but only one is in the right place", (1, 1)),
        ("two are correct, one is in its place and the other is not", (1, 1)),
        ("two correct, neither in the right place", (0, 2)),
        ("one is correct and in the right place, the rest are wrong", (1, 0)),
        ("One of the numbers is in the code, but not in that position", (0, 1)),
        ("all three are right but none is in the right place", (0, 3)),
        ("Two digits are correct", None),
        ("one is correct, the others are wrong", None),
        ("nothing is in the right place", None),
    ],
)
def test_a_clue_is_read_or_is_asked_where(clue, reply):
    found = ask(DIGITS | {"length": 3, "text": f"682 {clue}"}).json()
    if reply:
        assert found["rows"] == [row("682", *reply)]
    else:
        assert found["error"]["code"] == "clue_lacks_place"


@pytest.mark.parametrize(
    "text",
    [
        "10:15 Jack White 0123\n10:15 Bo White 1 2\n10:16 Jack White 4567\n10:16 Bo White 0 0",
        "10:15 Ann 0123\n10:15 Bob bulls 1 cows 2\n10:16 Ann 4567\n10:16 Bob bulls 0 cows 0",
        "Red:\n0123\n\nBlack:\n1 black 2 white\n\nRed:\n4567\n\nBlack:\nnothing",
        "0123: 1 bull(s), 2 cow(s)\n4567: 0 bull(s), 0 cow(s)",
    ],
)
def test_names_are_not_taken_for_pegs(text):
    assert ask(DIGITS | {"text": text}).json().get("rows") == DIGIT_ROWS


def test_a_name_that_could_be_a_peg_is_refused():
    text = "10:15 Ann 0123\n10:15 Bo White black\n10:16 Ann 4567\n10:16 Bo White white"
    assert ask(DIGITS | {"text": text}).json()["error"]["code"] == "unclear_name"


def test_readings_that_differ_are_offered_and_one_is_chosen():
    body = DIGITS | {"text": "0123 2B"}
    offered = {each["notation"]: each["row"] for each in ask(body).json()["error"]["choices"]}
    assert offered == {"bulls-cows": row("0123", 2, 0), "hit-blow": row("0123", 0, 2)}
    answer = ask(body | {"notation": "hit-blow"}).json()
    assert (answer["notation"], answer["rows"]) == ("hit-blow", [row("0123", 0, 2)])


def test_the_command_names_the_notations_and_takes_one(tmp_path):
    (tmp_path / "game").write_text("0123 2B")
    arguments = ("--symbols", "10", "--no-repeats", "--json", "--file", str(tmp_path / "game"))
    with pytest.raises(CommandError, match=r"Set --notation to one of these\. “bulls-cows”"):
        run(*arguments)
    assert json.loads(run(*arguments, "--notation", "a-b"))["rows"] == [row("0123", 0, 2)]


@pytest.mark.parametrize("language", ["ja", "ko", "zh-CN", "zh-TW"])
def test_a_lone_b_is_a_cow_where_the_players_write_it_so(client, language):
    body = DIGITS | {"text": "0123 2B"}
    answer = client.post("/api/v1/solve", body, "application/json", HTTP_ACCEPT_LANGUAGE=language)
    assert answer.json()["rows"] == [row("0123", 0, 2)]
