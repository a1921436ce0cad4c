"""Anyone's strategy can be played, and ours can be checked without the search."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

from solver.engine.evaluate import evaluate
from solver.engine.position import Position
from solver.engine.refusals import UnknownSymbol
from solver.engine.rules import CLASSIC, Rules
from solver.engine.strategies import Strategy
from solver.engine.suggest import suggest


def evaluated(*arguments):
    out = io.StringIO()
    call_command("evaluate", "--json", *map(str, arguments), stdout=out)
    return json.loads(out.getvalue())


def test_a_function_is_played():
    """Shapiro's total for always guessing the lowest code that fits."""
    assert evaluate(CLASSIC, lambda position: position.codes(limit=1)[0]).total == 7471


def test_a_strategys_name_is_that_strategy():
    assert evaluate(CLASSIC, "minimax").total == evaluate(CLASSIC, Strategy.MINIMAX).total == 5801
    assert suggest(Position.of(CLASSIC), "minimax").best.guess == "1122"


@pytest.mark.parametrize(
    ("strategy", "opening", "error"),
    [
        ("knuth", None, ValueError),
        (None, None, ValueError),
        (lambda position: 1122, None, TypeError),
        (lambda position: "1122", None, ValueError),
        (lambda position: "7777", None, UnknownSymbol),
        (Strategy.MINIMAX, "7777", UnknownSymbol),
    ],
)
def test_what_is_no_strategy_is_refused(strategy, opening, error):
    with pytest.raises(error):
        evaluate(CLASSIC, strategy, opening)


@pytest.mark.parametrize("reply", ["bulls", "total"])
def test_every_secret_is_found_under_other_replies(reply):
    assert sum(evaluate(Rules(4, 3, True, reply=reply), "entropy").histogram.values()) == 64


@pytest.mark.parametrize("name", ["tree.json", "tree.dot"])
def test_a_written_tree_plays_to_the_same_total(tmp_path, name):
    assert evaluated("--strategy", "fewest", "--tree", tmp_path / name)["total"] == 5625
    assert evaluated("--play", tmp_path / name)["total"] == 5625
    with pytest.raises(CommandError, match="never finds"):
        evaluated("--play", tmp_path / name, "--symbols", 7)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[]", "must be JSON"),
        ("{", "must be JSON"),
        ('{"guess": "12"}', "not a guess"),
        ('{"guess": "1122"}', "never finds 1111"),
    ],
)
def test_a_tree_that_is_not_whole_is_refused(tmp_path, text, cause):
    (tmp_path / "tree").write_text(text)
    with pytest.raises(CommandError, match=cause):
        evaluated("--play", tmp_path / "tree")


def warnings_of(*arguments):
    errors = io.StringIO()
    call_command("evaluate", *map(str, arguments), stdout=io.StringIO(), stderr=errors)
    return errors.getvalue()


def test_a_list_that_takes_too_many_guesses_is_refused(tmp_path):
    (tmp_path / "words").write_text(" ".join(chr(0x4E00 + n) for n in range(210)), "utf-16")
    with pytest.raises(CommandError, match="within 200 guesses"):
        evaluated("--words", tmp_path / "words")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--words", "list", "--symbols", 6], "Leave the size out"),
        (["--words", "-", "--play", "-"], "only one option"),
        (["--play", "tree", "--strategy", "minimax"], "the tree is the strategy"),
        (["--tree", "-"], "name of the tree's file"),
        (["--tree", "x" * 300], "Cannot write"),
    ],
)
def test_an_argument_that_cannot_be_followed_is_refused(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        evaluated(*arguments)


def test_threads_that_are_not_used_are_mentioned():
    assert "--threads has no effect" in warnings_of(
        "--length", 2, "--reply", "bulls", "--threads", 2
    )
    assert warnings_of("--length", 2, "--threads", 2) == ""


def test_letter_case_counts_neither_in_a_trees_name_nor_in_its_guesses(tmp_path):
    size, file = ("--symbols", 12, "--length", 2), tmp_path / "TREE.DOT"
    total = evaluated(*size, "--tree", file)["total"]
    assert file.read_text().startswith("digraph")
    file.write_text(file.read_text().lower())
    assert evaluated(*size, "--play", file)["total"] == total


def test_a_tree_whose_guesses_break_the_rules_is_not_passed_in_silence(tmp_path):
    evaluated("--length", 2, "--opening", 11, "--tree", tmp_path / "tree")
    play = ("--length", 2, "--play", tmp_path / "tree")
    assert "guesses '11', which could not be the secret" in warnings_of(*play, "--no-repeats")
    assert warnings_of(*play) == ""
