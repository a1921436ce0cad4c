"""The figures that `review` gives to programs are so, by the plain reference solver."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from games.logic.review import Lesson, review
from solver.engine.rules import Rules, row_for
from tests.support import reference

SMALL = [Rules(6, 3, False), Rules(4, 4, True), Rules(7, 3, False), Rules(5, 3, True)]
score = cache(reference.score)


def leaves(guess, codes):
    sizes = Counter(score(code, guess) for code in codes if code != guess)
    return sum(size * size for size in sizes.values()) / len(codes)


def any_game(random):
    """Its guesses are careless, or careful, or some of each."""
    rules, care, rows = random.choice(SMALL), random.choice([0.3, 0.8, 1]), []
    secret = rules.draw(random)
    while len(rows) < random.choice([2, 8, 8, 8]) and not (rows and rows[-1].wins):
        careful = random.choice(reference.fitting(rules, rows))
        rows.append(row_for(secret, careful if random.random() < care else rules.draw(random)))
    return rules, rows


def check_turn(rules, rows, turn):
    codes, guess = reference.fitting(rules, rows[: turn.number - 1]), turn.row.guess
    left = {code: leaves(code, codes) for code in reference.all_codes(rules)}
    best_fitting, best = min(left[code] for code in codes), min(left.values())
    assert (turn.before, turn.expected) == (len(codes), left[guess])
    assert turn.after == len(reference.fitting(rules, rows[: turn.number]))
    assert (turn.skill == 100) == (turn.judged.rating.price == 0)
    assert (turn.clash is None) == (guess in codes)
    if clash := turn.clash:
        assert score(guess, clash.row.guess) == clash.would_be != rows[clash.turn - 1].reply
    assert bool(turn.better) == (best_fitting < left[guess])
    if better := turn.better:
        assert better.guess in codes
        assert left[better.guess] == better.leaves == best_fitting
    assert bool(turn.probe) == (best < min(best_fitting, left[guess]))
    if probe := turn.probe:
        assert probe.guess not in codes
        assert left[probe.guess] == probe.leaves == best


@pytest.mark.slow
def test_every_claim_over_seeded_games():
    random, lessons = Random(17), Counter()
    for _ in range(300):
        rules, rows = any_game(random)
        found = review(rules, rows)
        for turn in found.turns:
            check_turn(rules, rows, turn)
        lessons[found.lesson] += 1
        turn = found.weakest
        match found.lesson:
            case Lesson.ALREADY_CERTAIN:
                assert reference.fitting(rules, rows[: turn.number - 1]) == [turn.best]
            case Lesson.FIT_THE_CLUES | Lesson.TRY_A_PROBE:
                fits = turn.judged.best.guess in reference.fitting(rules, rows[: turn.number - 1])
                assert bool(turn.clash) == fits == (found.lesson is Lesson.FIT_THE_CLUES)
            case Lesson.SPLIT_BETTER:
                assert turn.is_mistake
            case _:
                assert (found.lesson is Lesson.WELL_PLAYED) == rows[-1].wins
                assert not any(each.is_mistake for each in found.turns)
    assert lessons.keys() == set(Lesson) - {Lesson.NO_GUESSES}


def reviewed(secret, guesses):
    return review(Rules(10, len(secret), False), [row_for(secret, g) for g in guesses.split()])


def test_the_guess_that_is_advised_is_not_ruled_out_itself():
    turn = reviewed("925", "791 573 561 250 925").turns[2]
    assert score(turn.better.guess, "791") == score("925", "791")


@pytest.mark.parametrize("strict", [False, True])
def test_a_million_codes_are_reviewed_with_guesses_that_could_have_won(strict):
    rules, random = Rules(10, 6, True), Random(1)
    for _ in range(4):
        secret = rules.draw(random)
        rows = [row_for(secret, rules.draw(random)) for _ in range(3)]
        for turn in review(rules, rows, strict=strict).turns:
            rules.check(turn.fitting.guess)
            assert all(row_for(turn.fitting.guess, r.guess) == r for r in rows[: turn.number - 1])


def test_a_good_probe_is_credited_and_a_ruled_out_guess_is_not_told_to_probe():
    assert reviewed("328", "186 718").turns[1].was_good_probe
    found = reviewed("147", "952 836 047 549 147")
    assert (found.weakest.number, found.lesson) == (4, Lesson.FIT_THE_CLUES)


def test_a_guess_that_is_hardly_better_is_not_mentioned():
    turn = reviewed("519", "781 894 519").turns[1]
    assert turn.probe
    assert turn.clear_probe is None
