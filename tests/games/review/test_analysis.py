"""One judge: an optimal guess is never faulted, and every game adds up."""

import re
from collections import Counter
from random import Random

import pytest

from games.logic.analysis import NEARLY_FREE, Grade, Lesson, analyse
from games.logic.review import review
from games.review.wording import summary
from solver.engine.book import book_guess, file_for
from solver.engine.position import Position
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Row, Rules, row_for
from tests.solver.engine.test_prices import EXHAUSTIVE


def analysed(secret, guesses, **options):
    rules = Rules(10, len(secret), False)
    return analyse(rules, [row_for(secret, guess) for guess in guesses.split()], **options)


def games_by_the_book(position):
    guess = book_guess(position) or position.codes()[0]
    for reply in position.split(guess):
        after = position.after(Row(guess, *reply))
        yield from [after.rows] if after.solved else games_by_the_book(after)


@pytest.mark.slow
@pytest.mark.parametrize("rules", EXHAUSTIVE, ids=lambda rules: file_for(rules).stem)
def test_an_exhaustive_book_scores_100_with_no_lesson_for_every_secret(rules):
    found = (analyse(rules, rows) for rows in games_by_the_book(Position.of(rules)))
    verdicts = Counter((each.skill, each.lesson, each.exact) for each in found)
    assert verdicts == {(100, Lesson.WELL_PLAYED, True): rules.total}


def test_the_dear_guess_is_the_lesson_and_the_optimal_one_is_not():
    rows = [Row("0123", 0, 3), Row("4567", 1, 0), Row("2317", 2, 0), Row("4310", 4, 0)]
    found = analyse(BULLS_AND_COWS, rows)
    assert (found.rows[1].grade, found.rows[3].grade) == (Grade.LOOSE, Grade.BEST)
    assert found.rows[1].rating.price == pytest.approx(107 / 264)
    assert review(BULLS_AND_COWS, rows[:2]).weakest.number == 2


def any_game(rules, random, strict):
    secret, position, care = rules.draw(random), Position.of(rules), random.choice([0.4, 1])
    while not position.solved and len(position.rows) < 9:
        fitting = position.codes(random.randrange(position.remaining), 1)[0]
        guess = fitting if strict or random.random() < care else rules.draw(random)
        position = position.after(row_for(secret, guess))
    return position.rows[: random.choice([2, 9, 9])]


@pytest.mark.parametrize("strict", [False, True], ids=["free", "strict"])
@pytest.mark.parametrize("rules", [CLASSIC, BULLS_AND_COWS, Rules(10, 5, False)], ids=str)
def test_every_game_adds_up_as_figures_and_as_words(rules, strict):
    random = Random(9)
    for _ in range(15):
        rows = any_game(rules, random, strict)
        found = analyse(rules, rows, strict=strict)
        taken = len(rows) + found.rows[-1].left
        assert found.par + found.given_away - found.luck == pytest.approx(taken)
        assert found.outlook[-1] == pytest.approx(taken)
        assert found.exact == (rules.length == 4)
        assert min(each.rating.price for each in found.rows) >= 0
        assert not strict or all(each.best.could_win for each in found.rows)
        dearest = max(each.rating.price for each in found.rows)
        assert (found.dearest.rating.price if found.dearest else 0) == dearest * (
            dearest >= NEARLY_FREE
        )

        words = " ".join(summary(found))
        assert not re.search(r"\b0\.0+\b", words + " ".join(summary(found, is_own=False)))
        words = words.replace("nothing", "0.0").replace("evened out", "0.0")
        words = words.replace("unlucky by ", "lucky by -")
        par, given, luck, *left = map(float, re.findall(r"-?\d+\.\d+", words))
        assert par + given - luck == pytest.approx(len(rows) + sum(left))
        assert ("estimates" in words) != found.exact


def test_a_guess_is_judged_against_the_best_one_that_is_allowed():
    free, strict = (analysed("0719", "0718 0716", strict=is_strict) for is_strict in (False, True))
    assert (free.lesson, strict.lesson) == (Lesson.TRY_A_PROBE, Lesson.KEEP_GOING)
    assert (free.par, strict.par) == (26274 / 5040, 26688 / 5040)


@pytest.mark.parametrize(
    ("guesses", "lesson"),
    [
        ("0719", Lesson.WELL_PLAYED),
        ("", Lesson.NO_GUESSES),
        ("0123", Lesson.KEEP_GOING),
        ("2345 2346", Lesson.FIT_THE_CLUES),
        ("0791 0179 7019 1234", Lesson.ALREADY_CERTAIN),
        ("0718 0719", Lesson.TRY_A_PROBE),  # The guess that won is no exception.
    ],
)
def test_the_lesson(guesses, lesson):
    assert analysed("0719", guesses).lesson is lesson


def test_nothing_given_away_and_no_luck_are_said_in_words():
    found = analyse(Rules(2, 2, True), [Row("11", 1, 0), Row("12", 2, 0)])  # Par is exactly 2.
    assert summary(found)[1] == "You gave away nothing, and luck evened out."
    assert summary(found, is_own=False)[1] == "This game gave away nothing, and luck evened out."


def test_a_skill_of_100_is_not_reached_by_rounding():
    found = analyse(CLASSIC, [Row("1234", 4, 0)])
    assert (0 < found.given_away < 0.04, found.skill, found.dearest) == (True, 99, None)
    assert summary(found) == [
        "Perfect play needs 4.34 on average.",
        "You gave away 0.04, and were lucky by 3.38.",
    ]
