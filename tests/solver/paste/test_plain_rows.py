"""Rows of words, of two places, or with one number. None is dropped or changed in silence."""

import pytest

from solver.answers.query import read_text
from solver.appearance import Appearance, SymbolStyle
from solver.engine.rules import Rules
from tests.support.solver import ask

WORDS = {"words": ["tiger", "timer", "guess", "round", "alice", "x-ray"], "reply": "bulls"}
KANA = {"words": ["さくら", "すいか"], "reply": "bulls"}
BULLS = {"symbols": 10, "length": 4, "repeats": True, "reply": "bulls"}
TWO = {"symbols": 10, "length": 2, "repeats": False}
LONG = {"symbols": 10, "length": 12, "repeats": True}


@pytest.mark.parametrize(
    ("rules", "text", "rows"),
    [
        (WORDS, "X-ray 2\ntiger3", ["x-ray 2", "tiger 3"]),
        (WORDS, "Guess 1: tiger 2\nRound 2: timer 3", ["tiger 2", "timer 3"]),
        (WORDS, "Alice: tiger 2\nBen: timer 3", ["tiger 2", "timer 3"]),
        (WORDS, "1\ttiger\t2\n2\ttimer\t3", ["tiger 2", "timer 3"]),
        (WORDS | {"words": ["it'll", "can't"]}, "It’ll 2", ["it'll 2"]),
        (KANA, "さくら２\n\u200fすいか 0", ["さくら 2", "すいか 0"]),
        (WORDS, "tiger,2.0", ["tiger 2"]),
        (TWO, "12,0.0,1.0\n34 1.0", ["12 0 1", "34 1 0"]),
        (BULLS, "2024/1/2 1234 2", ["1234 2"]),
        (TWO, "10. 12\n1 bull\n11) 34 0 1", ["12 1 0", "34 0 1"]),
        (TWO, "10 12 1 0\n11 11 0 0\n34: 01", ["12 1 0", "11 0 0", "34 0 1"]),
        (TWO | {"symbols": 6}, "red blue 1 0", ["12 1 0"]),
    ],
)
def test_a_row_is_read(rules, text, rows):
    answer = ask(rules | {"text": text}).json()
    read = [" ".join(map(str, row.values())) for row in answer.get("rows", [])]
    assert (read, answer.get("doubts")) == (rows, []), answer


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (WORDS, "tiger 2, timer 3"),
        (WORDS, "tiger: 2 timer: 3"),
        (WORDS, "tiger timer 3"),
        (WORDS, "not tiger 2"),
        (WORDS, "tigers 2"),
        (BULLS, "1234 2 1243 3"),
        (BULLS, "12342"),
        (TWO, "12 0 34 0"),
        (LONG, "123456789012 10"),
    ],
)
def test_a_line_that_says_more_or_less_than_one_row_is_refused(rules, text):
    assert ask(rules | {"text": text}).json()["error"]["message"].startswith("Line 1: ")


@pytest.mark.parametrize("lead", ["oops", "Typo:", "sorry,"])
def test_a_row_that_may_replace_the_last_is_a_doubt(lead):
    answer = ask(WORDS | {"text": f"tiger 2\n{lead} timer 3"}).json()
    assert [doubt["line"] for doubt in answer["doubts"]] == [2]


def test_the_example_of_a_row_fits_the_rules():
    error = ask(KANA | {"text": "what a game"}).json()["error"]
    assert error["code"] == "no_rows"
    assert "like “さくら 1”" in error["message"]


def test_a_game_of_two_places_may_end_with_a_guess_that_awaits_its_reply():
    digits = Appearance(SymbolStyle.DIGITS)
    paste = read_text(Rules(10, 2, False), "12 0 1\n34", digits, may_end_unanswered=True)
    assert (len(paste.rows), paste.unanswered, paste.skipped) == (1, "34", [])
