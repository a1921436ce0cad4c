"""A header or a legend is followed if it is understood, and is asked about if it is not."""

import pytest

from tests.support.solver import DIGITS, ask, offered, read


@pytest.mark.parametrize(
    "text",
    [
        "Turno | Picas | Fijas\n1234 | 2 | 1",
        "Turno | Picas | Fijas\n1 | 1234 | 2 | 1",
        "Intento Picas Fijas\n1234 2 1",
        "Essai | Mal placés | Bien placés\n1234 | 2 | 1",
        "Essai  Mal placés  Bien placés\n1234 2 1",
        "Tentativa;Vacas;Touros\n1234;2;1",
        "Число\tКоровы\tБыки\n1234\t2\t1",
        "숫자,볼,스트라이크\n1234,2,1",
        "Guess,Result (cows-bulls)\n1234,2-1",
        "Guess | Result (cows, bulls)\n1234 | 2, 1",
        "予想,ブロー,ヒット\n1234,2,1",
        "猜测,位置错误,位置正确\n1234,2,1",
        "Guess,Bulls (wrong place),Cows (right place)\n1234,2,1",
    ],
)
def test_a_header_that_puts_cows_first_is_followed(text):
    assert read(DIGITS, text) == ([(1, 2)], [])


@pytest.mark.parametrize(
    "text",
    [
        "Versuch | Kühe | Bullen\n1234 | 2 | 1",
        "Versuch | Kühe | Bullen\n|---|---|---|\n1234 | 2 | 1\n5678 | nothing",
        "Versuch | Kühe | Bullen\n1234 2 1",
        "Versuch | Kühe | Bullen\nSpiel eins\n1234 | 2 | 1",
        "Tentativo;Mucche;Tori\n1234;2;1",
        "Tipp,Weiß,Schwarz\n1234,2,1",
        "Gok\tKoeien\tStieren\n1234\t2\t1",
        "Tahmin   İnek   Boğa\n1234     2      1",
    ],
)
def test_under_a_header_that_is_not_understood_the_order_is_asked(text):
    assert offered(DIGITS, text) == {(2, 1), (1, 2), (1, 1)}
    assert read(DIGITS | {"notation": "cows-first"}, text)[0][0] == (1, 2)


@pytest.mark.parametrize("title", ["Hello, Ann, hello", "My first game", "Friday Night Game"])
def test_a_title_is_not_a_header(title):
    assert read(DIGITS, f"{title}\n1234 2 1") == ([(2, 1)], [])


@pytest.mark.parametrize(
    "legend",
    [
        "cow = right place, bull = wrong place",
        "Cow: correct digit in the correct place\nBull: correct digit in the wrong place",
        "Legend: a bull means a right digit in the wrong position",
        "right place = cows; wrong place = bulls",
        "Ann: cows are in the right spot",
    ],
)
def test_a_legend_that_swaps_the_words_is_followed(legend):
    text = f"{legend}\n1234: 2 cows, 1 bull\n5678: nothing"
    assert read(DIGITS, text) == ([(2, 1), (0, 0)], [])
    assert ask(DIGITS | {"text": text}).json()["notation"] == "legend"


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("bull = right place, cow = wrong place\n1234 2 bulls 1 cow", (2, 1)),
        ("B = wrong place\n1234 2B", (0, 2)),
        ("B = right place\n1234 2B", (2, 0)),
        ("cow = right place\nguess,bulls,cows\n1234,1,2", (2, 1)),
        ("pica = bien colocado, fija = mal colocado\n1234 2 picas", (2, 0)),
    ],
)
def test_other_legends(text, reply):
    assert read(DIGITS, text) == ([reply], [])


@pytest.mark.parametrize(
    "legend",
    [
        "For every digit that you guessed in the correct place, you have a “cow”.",
        "cow = right place, bull = right place",
        "NB we play cows as the exact ones, bulls as the rest, like Python does",
    ],
)
def test_a_legend_that_is_not_understood_is_a_doubt(legend):
    assert read(DIGITS, f"{legend}\n1234: 2 cows, 1 bull") == ([(1, 2)], [(None, 1)])


def test_bare_numbers_under_a_legend_that_starts_with_cows_are_asked_about():
    assert (1, 2) in offered(DIGITS, "white = wrong place, black = right place\n1234 2 1")


@pytest.mark.parametrize(
    ("text", "replies"),
    [
        ("1234 hit and miss", {(1, 1), (1, 0)}),
        ("1234\nhit: 1\nmiss: 2", {(1, 2), (1, 1)}),
        ("1234 1 hit, 3 misses", {(1, 3), (1, 0)}),
        ("Guess,Hit,Miss\n1234,2,2", {(2, 2), (2, 0)}),
    ],
)
def test_a_miss_may_be_a_cow_or_absent(text, replies):
    assert offered(DIGITS, text) == replies


def test_a_miss_beside_a_blow_is_absent():
    assert read(DIGITS, "1234 1 hit 1 blow 2 misses") == ([(1, 1)], [])
