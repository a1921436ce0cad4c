"""Texts that are easy to misread. Each is read rightly, offered as a choice, or refused."""

import pytest

from tests.support.solver import CLASSIC, ask

DIGITS = {"symbols": 10, "length": 4, "repeats": False}
LOCK = DIGITS | {"length": 3}
ANSWERED = "Ann: 1234\nBob: 1 bull\n"


def replies(rules, text):
    found = ask(rules | {"text": text}).json()
    return [(row["bulls"], row["cows"]) for row in found.get("rows", [])] or found


@pytest.mark.parametrize(
    ("rules", "text", "expected"),
    [
        (DIGITS, "1234 1 correct 2 wrong place", [(1, 2)]),
        (LOCK, "682 - one correct and one in the wrong place", [(1, 1)]),
        (LOCK, "One is correct and well placed: 682\nNothing is correct: 739", [(1, 0), (0, 0)]),
        (
            LOCK,
            "A) 682 - nothing is correct\nB) 714 - one is right but misplaced",
            [(0, 0), (0, 1)],
        ),
        (LOCK, "682 👉 One number is correct but the position is wrong", [(0, 1)]),
        (LOCK, "682 One digit is correct and well placed, two are wrong", [(1, 0)]),
        (CLASSIC, "1122 1B\n3344 2B\n¯\\_(ツ)_/¯", [(1, 0), (2, 0)]),
        (DIGITS, "1234 2Bだよ", [(0, 2)]),
        (
            DIGITS,
            "1234かな\n残念、1ヒット2ブローw\n5678でどう？\n0ヒット1ブローだよ〜",
            [(1, 2), (0, 1)],
        ),
        (DIGITS, "1234 ○△××", [(1, 1)]),
        (DIGITS, "1234 no bulls or cows", [(0, 0)]),
        (DIGITS, "**1234** close! *3 bulls*", [(3, 0)]),
        (DIGITS, "1234 1 bull // 2 cows", [(1, 2)]),
        (DIGITS, "Ann: how about 1984\nBob: 1 bull", [(1, 0)]),
        (DIGITS, ANSWERED + "Ann: 5678\nBob: x\nBob: 2 cows", [(1, 0), (0, 2)]),
    ],
)
def test_it_is_read(rules, text, expected):
    assert replies(rules, text) == expected


@pytest.mark.parametrize(
    ("rules", "text", "offered"),
    [
        (DIGITS, "1234 2 correct, 1 wrong place", {(2, 1), (1, 1)}),
        (CLASSIC, "さくら: 1122 1B", {(1, 0), (0, 1)}),
        (DIGITS, "Guess Correct Position\n1234 2 1\n5678 2 0", {(2, 1), (1, 2), (1, 1)}),
        (DIGITS, "(cows first)\n1234 1 2", {(2, 1), (1, 2)}),
        (DIGITS, "1234 ○\n5678 ○○", {(1, 0), (0, 1)}),
        (DIGITS, "1234 XXXX", {(4, 0), (0, 0)}),
    ],
)
def test_it_is_offered_as_a_choice(rules, text, offered):
    choices = replies(rules, text)["error"]["choices"]
    assert {(each["row"]["bulls"], each["row"]["cows"]) for each in choices} == offered


@pytest.mark.parametrize(
    "more",
    [
        # Half a reply to a guess that was not understood.
        *(f"Ann: {lost}\nBob: 2 cows" for lost in ("try 567", "S678", "<Media omitted>")),
        # Second thoughts.
        *("Bob: wait no\nBob: 1 cow", "Bob: *1 cow", "Bob: sorry, 1 cow", "Bob: 1 cow sorry"),
        # Talk that is no reply to the guess before it.
        *(f"Ann: 5678\n{talk}" for talk in ("Bob: www", "Bob: miss you", "Ann: I win", "Ann: xx")),
    ],
)
def test_what_follows_a_reply_does_not_change_or_make_a_row(more):
    assert replies(DIGITS, ANSWERED + more)["error"]["message"].startswith("Line ")


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (DIGITS, "1234 2 bulls... no, 2 cows"),
        (DIGITS, "1234 ~~1 bull~~ 2 cows"),
        (DIGITS, "1234 1 bull, 2 numbers"),
        (DIGITS, "1234 nope, correct number is 5678 0 0"),
        (DIGITS, "1234 1ヒット\nあ、ブローが2つあった"),
        (CLASSIC, "1234 **o"),
        (CLASSIC, "1234 +~~"),
        (LOCK, "682 Correct: 2 numbers"),
        (LOCK, "682 One is correct and well placed\nOne is correct but in the wrong place"),
    ],
)
def test_no_word_or_mark_of_a_reply_is_dropped(rules, text):
    assert replies(rules, text)["error"]["message"].startswith("Line ")


def test_a_named_notation_must_fit():
    error = replies(DIGITS | {"notation": "a-b"}, "1234 0 0\n5678 1 bull")["error"]
    assert (error["code"], error["message"][:7]) == ("not_in_notation", "Line 2:")
