"""A line is harmless only if it is known to be. Any other is shown, or the text is refused."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from tests.support.reference import cases
from tests.support.solver import CLASSIC, DIGITS, LOCK, ask, read, row

ANSWERED = "Ann: 1234\nBen: 2 bulls 0 cows\n"


@pytest.mark.parametrize("case", cases("pastes-doubts"), ids=lambda case: case["kind"])
def test_reference_paste(case):
    found = ask({name: case[name] for name in (*CLASSIC, "text")}).json()
    doubted = [doubt["line"] for doubt in found.get("doubts", [])]
    if "doubt" not in case:
        assert found.get("rows") == case["rows"], found
        assert not doubted or case.get("may_doubt")
    elif "error" in found:
        assert found["error"]["message"].startswith(f"Line {case['doubt']}:")
    else:
        assert case["doubt"] in doubted or found["rows"] == case["rows"]


@pytest.mark.parametrize(
    "said",
    [
        *("err 1 not 2", "should be 3", "typo, 1", "typo, 0", "sorry, swap those", "*2", "no"),
        *("change the 7 to 8", "oops I meant orange, not green", "7じゃなくて8", "あ、3つだった"),
        *("oh and a cow too", "rest are cows", "make that 2", "sorry, two", "sorry", "ごめん逆"),
        *("아니 1개", "不对，反了", "perdón, al revés", "non, l'inverse", "ой, наоборот", "3."),
        *("ok # but swap them", "🔄", "-1", "This message was deleted", "<Media omitted>"),
        *("one cow?", "total 3", "ok?", "cow = right place", "see you in 2027 maybe"),
        *("no 3", "try 3", "new game"),
    ],
)
def test_what_is_not_understood_is_a_doubt_on_the_row_before_it(said):
    found = ask(DIGITS | {"text": f"{ANSWERED}Ben: {said}\nAnn: 5678\nBen: 1 cow"}).json()
    assert found.get("rows") == [row("1234", 2, 0), row("5678", 0, 1)], found
    assert found["doubts"] == [{"row": 1, "line": 3, "text": f"Ben: {said}"}]
    assert found["skipped"] == [{"line": 3, "text": f"Ben: {said}"}]


@pytest.mark.parametrize(
    "line",
    [
        *("Ann: ok", "Ann: Thanks!!", "Ben: hmmmm", "Ben: hahaha 😂", "Cy: good luck, your turn"),
        *(
            "Ann: ありがとう",
            "Ann: www",
            "Ann: ㅋㅋㅋ",
            "Ann: 好的",
            "Ann: ¡Gracias!",
            "Ann: merci",
        ),
        *("Ann: спасибо", "Ann: obrigada", "----------", "Round 2", "256 codes left", "10:15"),
        *("2026/12/5(土)", "Saturday, December 5, 2026", "5 de diciembre de 2026", "[Sticker]"),
        *("```", "Ann: interesting", "Ann: 👍🏽", "Ann: :)", "Dec 2026", "05-Dec-2026", "5/12/26"),
        *("What is the code?", "Can you crack the code?", "答えは？", "Quel est le code ?"),
    ],
)
def test_a_harmless_line_is_skipped_without_a_doubt(line):
    found = ask(DIGITS | {"text": f"{ANSWERED}{line}\nAnn: 5678\nBen: 1 cow"}).json()
    assert (found.get("doubts"), found.get("skipped")) == ([], [{"line": 3, "text": line}]), found


@pytest.mark.parametrize(
    ("text", "replies", "doubts"),
    [
        # A change that hides beside something that is understood.
        (ANSWERED + "swap those: ok", [(2, 0)], [(1, 3)]),
        (ANSWERED + "swap those two:", [(2, 0)], [(1, 3)]),
        (ANSWERED + "Ann: swap those. 5678 1 cow", [(2, 0), (0, 1)], [(1, 3)]),
        (ANSWERED + "Ann: should be 3, next 5678 1 cow", [(2, 0), (0, 1)], [(1, 3)]),
        (ANSWERED + "Ann: ok let me try 5678\nBen: 1 cow", [(2, 0), (0, 1)], []),
        ("Player Ann plays 1234 1 2\nPlayer Ann plays 5678 0 1", [(1, 2), (0, 1)], []),
        # A row that may be meant in place of the one before it.
        *(
            (f"1234 2 0\n{lead}1235 2 0", [(2, 0), (2, 0)], [(1, 2)])
            for lead in ("oops, ", "actually ", "sorry ", "*", "typo: ", "Correction:\n")
        ),
        (ANSWERED + "correction: 1235 2 bulls", [(2, 0), (2, 0)], [(1, 3)]),
        (ANSWERED + "Cy: 5678\nBen: 1 cow", [(2, 0), (0, 1)], []),
        ("Ann 1234 1 2\nBob 5678 0 1", [(1, 2), (0, 1)], []),
        ("Ann: 1234 1 2\nBob: 5678 0 1", [(1, 2), (0, 1)], []),
        ("First guess: 1234 1 2\nSecond guess: 5678 0 1", [(1, 2), (0, 1)], []),
        # A change in a comment, after a total, or under a guess that looked like a title.
        ("1234 1 2\n5678 1 cow # or 2", [(1, 2), (0, 1)], [(2, 2)]),
        ("1234\n1 bull 2 cows // sorry, swap those", [(1, 2)], [(1, 2)]),
        ("guess,bulls,cows\n1234,1,2\ntotal should be 3", [(1, 2)], [(1, 3)]),
        ("Ann: umm okey 1237\nAnn: change the 7 to 8\nBen: 1 bull", [(1, 0)], [(1, 2)]),
        # An answer to small talk.
        ("Ann: 1234\nAnn: is it Monday?\nBen: correct", [(4, 0)], [(1, 2)]),
        (ANSWERED + "Ann: who won?\nBen: 2-1", [(2, 0)], [(1, 3), (1, 4)]),
        # A reply in two halves is plain only where that is the habit.
        ("1234\n1 bull\n2 cows", [(1, 2)], []),
        ("1234\nBulls: 1\nCows: 2\n5678\nBulls: 0\nCows: 1", [(1, 2), (0, 1)], []),
        ("1234\n1 bull\n1 cow\n5678\n1 cow", [(1, 1), (0, 1)], [(1, 3)]),
        ("1234\n1 bull\nwell, just 1 cow", [(1, 1)], [(1, 3)]),
        # Above the rows.
        ("Friday with Ann\n1234 1 bull", [(1, 0)], []),
        ("Bulls and Cows\n1234 1 bull", [(1, 0)], []),
        ("a cow is the good one\n1234 1 bull", [(1, 0)], [(None, 1)]),
        ("Cow: the good one\n1234 1 bull", [(1, 0)], [(None, 1)]),
        ("A = good, B = so-so\n1234 1A", [(1, 0)], [(None, 1)]),
        ("Versuch Kühe Bullen\n1234 2 1", [(2, 1)], [(None, 1)]),
        ("Nr Versuch Kühe Bullen\n1. 1234 2-1", [(2, 1)], [(None, 1)]),
        ("Can someone help me solve this?\n1234 2 1", [(2, 1)], []),
        ("корова = на месте\n1234 1 cow", [(0, 1)], [(None, 1)]),
        ("Guess,Cows (exact),Bulls (partial)\n1234: 1 cow", [(0, 1)], [(None, 1)]),
        ("2013/1/2 ok\n1234 1 bull", [(1, 0)], [(None, 1)]),
        ("2013/1/2\n1234 1 bull", [(1, 0)], [(None, 1)]),
        ("1234 1 2\nguess cows bulls\n5678 1 0", [(1, 2), (0, 1)], [(1, 2)]),
    ],
)
def test_doubts(text, replies, doubts):
    assert read(DIGITS, text) == (replies, doubts)


def test_a_second_clue_with_no_guess_is_a_doubt():
    text = "682 One is correct and well placed\nAnother is correct but in the wrong place"
    assert read(LOCK, text) == ([(1, 0)], [(1, 2)])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (ANSWERED + "Ben: 1 bull 1 cow", 3, "the guess above has one already"),
        (ANSWERED + "Ben: 1 cow sorry", 3, "the guess above has one already"),
        (ANSWERED + "Ben: wait, 3 bulls", 3, "This may change the reply above it"),
        (ANSWERED + "Ann: 56x8 1 2", 3, "no guess could be read"),
        (ANSWERED + "Ann: 5678\nBen: erm 1 bull", 4, "The reply cannot be read"),
        (ANSWERED + "Ann: 5678\nBen: dice, 1 bull", 4, "The reply cannot be read"),
        (ANSWERED + "Ann: 5678\nBen: zwei Kühe", 4, "The reply cannot be read"),
        (ANSWERED + "Ann: 5678\nBen: 2", 4, "One number could be bulls or cows"),
        (ANSWERED + "Ann: 5678\nAnn: come on", 3, "This guess has no reply"),
        (ANSWERED + "Ann: not 5678 1 2", 3, "The words before this guess"),
        ("1 bull\n1234 1 2", 1, "there is no guess above it"),
        ("1234 1S 1B 1O", 1, "the counts must add up to 4"),
        ("1234 3 1", 1, "No code gives 1234"),
    ],
)
def test_a_refusal_gives_its_cause_and_quotes_the_line(text, line, cause):
    message = ask(DIGITS | {"text": text}).json()["error"]["message"]
    assert message.startswith(f"Line {line}: ")
    assert cause in message
    assert message.endswith(f"The line is “{text.splitlines()[line - 1]}”.")


def test_a_quoted_line_is_short_and_cannot_move_a_terminal():
    message = ask(DIGITS | {"text": "1234 \x1b[2J" + "x" * 900}).json()["error"]["message"]
    assert message.endswith("xx…”.")
    assert len(message) < 200
    assert "\x1b" not in message


def test_the_command_prints_doubts_on_standard_error(tmp_path):
    (tmp_path / "game").write_text(ANSWERED + "Ben: should be 3")
    out, errors = StringIO(), StringIO()
    rules = ("--symbols", "10", "--no-repeats")
    call_command("solve", *rules, "--json", "--file", tmp_path / "game", stdout=out, stderr=errors)
    assert errors.getvalue() == (
        "Line 3 was not understood, and may change row 1: 'Ben: should be 3'\n"
    )
    assert json.loads(out.getvalue())["doubts"][0]["row"] == 1
