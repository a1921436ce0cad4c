from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.engine import refusals
from solver.engine.position import Position, check_row
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Reply, Row, Rules, as_code, score
from solver.engine.space import codes_of, pack, replies, space_of
from tests.support import reference

SMALL = [Rules(2, 6, True), Rules(4, 4, True), Rules(5, 5, False), Rules(10, 3, False, False)]


@pytest.mark.parametrize("rules", SMALL, ids=str)
def test_every_pair_scores_as_the_reference_does(rules):
    space = space_of(rules)
    codes = codes_of(space, space.values)
    assert sorted(codes) == reference.all_codes(rules)
    assert len(codes) == rules.total
    for guess in codes:
        expected = [pack(Reply(*reference.score(code, guess))) for code in codes]
        assert replies(space, space.ids, guess).tolist() == expected


@given(st.integers(0, 999_999), st.text("0123456789", min_size=6, max_size=6))
def test_the_largest_game_scores_as_the_reference_does(index, guess):
    space = space_of(Rules(10, 6, True))
    (secret,) = codes_of(space, [space.values[index]])
    assert score(secret, guess) == reference.score(secret, guess)
    assert replies(space, space.ids[index : index + 1], guess)[0] == pack(score(secret, guess))


@pytest.mark.parametrize(
    ("arguments", "refusal"),
    [
        ((1, 4, True), refusals.SymbolsOutOfRange),
        ((17, 4, True), refusals.SymbolsOutOfRange),
        ((6, 21, True), refusals.LengthOutOfRange),
        ((4, 6, False), refusals.TooFewSymbols),
    ],
)
def test_impossible_rules_are_refused(arguments, refusal):
    with pytest.raises(refusal):
        Rules(*arguments)


def test_every_code_can_be_drawn():
    rules, random = Rules(4, 3, False), Random(1)
    assert sorted({rules.draw(random) for _ in range(500)}) == reference.all_codes(rules)


@pytest.mark.parametrize("row", [Row("1234", 3, 1), Row("1111", 0, 1), Row("1122", 3, 2)])
def test_a_reply_that_its_guess_cannot_get_is_refused(row):
    with pytest.raises(refusals.ImpossibleReply):
        check_row(CLASSIC, row)


def test_a_played_guess_may_repeat_where_the_secret_may_not():
    row = Row("0011", 1, 1)
    check_row(BULLS_AND_COWS, row)
    assert Position.of(BULLS_AND_COWS, [row]).codes() == reference.fitting(BULLS_AND_COWS, [row])


def test_full_width_digits_and_spaces_are_read():
    assert as_code(" ０1　２ 3\n") == "0123"


def test_barring_a_leading_zero_changes_nothing_where_zero_is_no_symbol():
    rules = Rules(6, 4, True, leading_zero=False)
    assert (rules.bars_zero, rules.total) == (False, 6**4)
