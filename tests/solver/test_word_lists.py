"""Lists of words, in any layout and any alphabet."""

import time

import pytest

from solver.answers.word_lists import words_in
from solver.engine.position import Position, check_row
from solver.engine.refusals import NotInList, UnknownSymbol, WordLengthOutOfRange, WrongLength
from solver.engine.rules import Row, Rules
from solver.engine.wide.long_puzzles import find_codes


@pytest.mark.parametrize(
    "text",
    [
        "1 tiger\n2 timer",
        "0,tiger\n1,timer",
        "(1) tiger (2) timer",
        "#1 tiger #2 timer",
        "①tiger ②timer",
        "「tiger」「timer」",
        "„tiger“، `timer`",
        "tiger! timer?",
        "tiger…timer",
        "_tiger_—_timer_",
        "\u200fti\xadger\u200b timer",
        "sep=;\ntiger;timer",
    ],
)
def test_what_surrounds_the_words_is_taken_off(text):
    assert words_in(text) == ["tiger", "timer"]


def test_only_numbers_that_count_the_words_are_taken_off():
    assert words_in("1. 1234\n2. 5678") == ["1234", "5678"]
    assert words_in("01 34 02 56") == ["01", "34", "02", "56"]
    assert words_in("tiger 7 timer 42") == ["tiger", "7", "timer", "42"]


@pytest.mark.parametrize(
    ("words", "typed", "meant"),
    [
        ("ılık ilik", "İLİK", "ilik"),
        ("ılık ilik", "ILIK", "ılık"),
        ("ILIK İLİK", "ilik", "İLİK"),
        ("straße größer", "STRAẞE", "straße"),
        ("it'll can't", "It’ll", "it'll"),
        ("น้ำ แมว", "น้ำ", "น้ำ"),
        ("שלום אהבה", "\u200fשלום", "שלום"),
    ],
)
def test_each_word_is_one_word_however_it_is_typed(words, typed, meant):
    rules = Rules.of_words(words.split())
    assert rules.total == 2
    assert Position.of(rules, [Row(rules.spell(typed), rules.length, 0)]).codes() == [meant]


def test_one_text_is_not_a_list_of_its_letters():
    with pytest.raises(TypeError):
        Rules.of_words("tiger")


@pytest.mark.parametrize("search", [Position.of, find_codes])
@pytest.mark.parametrize(
    ("rules", "guess", "refusal"),
    [
        (Rules(6, 7, True), "0000000", UnknownSymbol),
        (Rules(12, 3, True), "AB", WrongLength),
        (Rules.of_words(["tiger", "timer"]), "tigfr", NotInList),
    ],
)
def test_a_guess_that_the_rules_lack_is_not_taken_for_another(search, rules, guess, refusal):
    with pytest.raises(refusal):
        search(rules, [Row(guess, 1, 0)])


def test_the_search_for_long_puzzles_keeps_to_a_list():
    rules = Rules.of_words(["tiger", "timer", "lemon"])
    assert find_codes(rules, [Row("TIGER", 4, 0)]) == (["timer"], True)
    assert find_codes(rules, [], most=2) == (["lemon", "tiger"], False)


def test_a_word_of_one_letter_can_have_a_full_total():
    rules = Rules.of_words(["a", "b"], "total")
    check_row(rules, row := rules.row_of("a", 1))
    assert Position.of(rules, [row]).codes() == ["a"]


def test_a_long_run_of_accents_is_refused_quickly():
    start = time.process_time()
    with pytest.raises(WordLengthOutOfRange):
        Rules.of_words(words_in("a" + "\u0301\u0316" * 100_000))
    assert time.process_time() - start < 3
