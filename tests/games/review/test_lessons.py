"""Whatever a review claims is so, by the plain reference solver."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from games.logic.review import Lesson, review
from solver.engine.rules import Rules, row_for
from tests.support import reference
from tests.support.pages import Table, text_of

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
    assert (turn.skill == 100) == (left[guess] == best)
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
        assert not (turn and (turn.row.wins or turn.is_easy_start))
        match found.lesson:
            case Lesson.ALREADY_CERTAIN:
                assert reference.fitting(rules, rows[: turn.number - 1]) == [turn.best]
            case Lesson.FIT_THE_CLUES:
                assert turn.clash
                assert turn.better
            case Lesson.SPLIT_BETTER:
                assert (turn.clash, bool(turn.better)) == (None, True)
            case Lesson.TRY_A_PROBE:
                assert turn.probe
            case _:
                assert (found.lesson is Lesson.WELL_PLAYED) == rows[-1].wins
                assert not [t for t in found.turns[:-1] if t.is_mistake and not t.is_easy_start]
    assert lessons.keys() == set(Lesson) - {Lesson.NO_GUESSES}


def reviewed(secret, guesses):
    return review(Rules(10, len(secret), False), [row_for(secret, g) for g in guesses.split()])


def test_the_guess_that_is_advised_is_not_ruled_out_itself():
    turn = reviewed("925", "791 573 561 250 925").turns[2]
    assert score(turn.better.guess, "791") == score("925", "791")


@pytest.mark.parametrize(
    ("secret", "guesses", "spared"),
    [("0853", "5980 8539 9854 0853", 4), ("1359", "1234 5678 1359", 2)],
)
def test_neither_the_winning_guess_nor_the_guides_tip_is_the_lesson(secret, guesses, spared):
    found = reviewed(secret, guesses)
    assert found.turns[spared - 1].skill < 80
    assert found.weakest != found.turns[spared - 1]


def test_a_skill_of_100_is_not_reached_by_rounding():
    assert all(
        (turn.skill == 100) == (turn.expected == turn.best_expected)
        for turn in reviewed("519", "781 894 519").turns
    )


@pytest.mark.django_db
@pytest.mark.usefixtures("known_secrets")
def test_the_page_speaks_plainly_and_agrees_with_the_guide(client):
    table = Table("/").guess("1234", "5678", "0719")
    page = text_of(table.client.get(f"/review/{table['board-id']}/"))
    price = "That is an easy start, at a price"
    assert price in page
    assert price in text_of(client.get("/how-to-play/"))
    assert page.index("Guess 3") < page.index("How the solver would have played it")
    assert page.count("It fitted every earlier reply") == 0
    given_up = table.send("new").send("give_up")
    assert "No guess to review" in text_of(table.client.get(f"/review/{given_up['board-id']}/"))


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


def test_the_winning_guess_costs_no_skill():
    assert reviewed("320", "432 241 364 320").skill == reviewed("320", "432 241 364").skill


def test_a_guess_that_is_hardly_better_is_not_mentioned():
    turn = reviewed("519", "781 894 519").turns[1]
    assert turn.probe
    assert (turn.clear_probe, turn.skill) == (None, 99)
