from random import Random

import pytest

from solver.engine.position import Position
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Row, Rules, row_for
from solver.engine.strategies import Strategy
from solver.engine.suggest import best_guess, suggest
from tests.support import reference
from tests.support.reference import cases, rows_of, rules_of


@pytest.mark.parametrize("case", cases("positions") + cases("positions-large"))
def test_reference_position(case):
    position = Position.of(rules_of(case), rows_of(case))
    advice = suggest(position)
    best = advice and advice.best
    assert position.rules.total == case["total"]
    assert list(position.counts) == case["counts"]
    assert position.certain() == (case["certain"]["in"], case["certain"]["out"])
    assert case["suggestion"] == (
        best and {"guess": best.guess, "worst": best.worst, "could_win": best.could_win}
    )


@pytest.mark.parametrize(
    ("rules", "rows", "left", "guess", "worst"),
    [
        (CLASSIC, [], 1296, "1122", 256),
        (CLASSIC, [Row("1122", 0, 0)], 256, "3345", 46),
        (CLASSIC, [Row("1122", 1, 1)], 208, "1134", 38),
        (BULLS_AND_COWS, [], 5040, "0123", 1440),
    ],
)
def test_published_figures(rules, rows, left, guess, worst):
    position = Position.of(rules, rows)
    best = suggest(position).best
    assert (position.remaining, best.guess, best.worst) == (left, guess, worst)


def test_four_different_colours_are_a_worse_opening():
    assert max(Position.of(CLASSIC).split("1234").values()) == 312


def test_suggestions_crack_every_classic_code_in_five():
    def games(position):
        if position.solved:
            return [len(position.rows)]
        best = suggest(position).best
        return [n for reply in best.split for n in games(position.after(Row(best.guess, *reply)))]

    lengths = games(Position.of(CLASSIC))
    assert (len(lengths), sum(lengths), max(lengths)) == (1296, 5801, 5)


@pytest.mark.parametrize("strategy", reference.COSTS)
@pytest.mark.parametrize(
    "rules",
    [Rules(3, 6, True), Rules(6, 4, False), Rules(10, 3, True, False), Rules(10, 3, False, False)],
    ids=str,
)
def test_seeded_positions_agree_with_the_reference(rules, strategy):
    random, codes = Random(str(rules)), reference.all_codes(rules)
    for depth in (1, 2, 2, 3):
        secret = random.choice(codes)
        guesses = ["".join(random.choices(rules.alphabet, k=rules.length)) for _ in range(depth)]
        position = Position.of(rules, [row_for(secret, g) for g in guesses if g != secret])
        remaining = position.codes()
        advice = suggest(position, Strategy(strategy))
        assert advice.best.guess == reference.best_guess(codes, remaining, strategy)
        assert advice.best.guess == best_guess(position, Strategy(strategy))
        offered = [advice.best, *advice.alternatives]
        assert reference.best_guess(remaining, remaining, strategy) in [s.guess for s in offered]
        assert len({suggestion.shape for suggestion in offered}) == len(offered)


def test_past_the_time_limit_the_best_so_far_is_an_estimate():
    position = Position.of(Rules(10, 6, True), [Row("012345", 1, 2)])
    estimate = suggest(position, out_of_time=lambda: True).best
    assert not estimate.exact
    assert estimate.worst >= suggest(position).best.worst


@pytest.mark.parametrize(
    "rules", [Rules(5, 5, True), Rules(4, 6, True), Rules(7, 6, False), Rules(10, 3, False, False)]
)
def test_knuths_shortcuts_pass_over_no_better_guess(rules):
    """Few codes have a kernel of their own, and many have a bound on their bulls."""
    random, start = Random(2), Position.of(rules)
    codes, sizes = start.codes(), set()
    for _ in range(3):
        position, secret = start, random.choice(codes)
        while (position := position.after(row_for(secret, random.choice(codes)))).remaining > 2:
            left = set(position.codes())
            worst = {guess: max(position.split(guess).values()) for guess in codes}
            best = min(codes, key=lambda guess: (worst[guess], guess not in left))
            assert best_guess(position, Strategy.MINIMAX) == suggest(position).best.guess == best
            sizes.add(position.remaining > 64)
    assert sizes == {False, True}
