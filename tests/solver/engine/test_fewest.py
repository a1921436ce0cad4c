import io
import json
from collections import defaultdict
from functools import cache
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.logic.cpu import Level, play_alone
from solver.engine.book import FOLDER, book_for, book_guess, file_for
from solver.engine.disguise import Disguise
from solver.engine.evaluate import evaluate
from solver.engine.fewest import plan
from solver.engine.position import Position
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Row, Rules, row_for
from solver.engine.strategies import Strategy
from tests.support import reference, solver

THREE_DIGITS = Rules(10, 3, False)


def split(codes, guess):
    groups = defaultdict(list)
    for code in codes:
        if code != guess:
            groups[reference.score(code, guess)].append(code)
    return groups


def fewest_by_brute_force(guesses, remaining):
    @cache
    def cost(codes):
        splits = (split(codes, guess).values() for guess in guesses)
        useful = (groups for groups in splits if all(len(group) < len(codes) for group in groups))
        return len(codes) + min(sum(cost(tuple(group)) for group in groups) for groups in useful)

    return cost(tuple(remaining))


def replay(book, codes, rows=()):
    """The guesses that each secret takes, scored by the plain reference."""
    guess, total = book.follow(rows) or (codes[0], 2 * len(codes) - 1)
    lengths = [1] * (guess in codes)
    for reply, group in split(codes, guess).items():
        lengths += [n + 1 for n in replay(book, group, (*rows, Row(guess, *reply)))]
    assert sum(lengths) == total
    return lengths


BOOKS = {  # The total, the most guesses for one secret, and whether the total is proven.
    CLASSIC: (5625, 6, True),
    Rules(6, 4, False): (1446, 5, True),
    Rules(7, 4, True): (11228, 6, True),
    Rules(8, 4, True): (20471, 7, True),
    Rules(9, 4, True): (34666, 8, True),
    Rules(10, 4, True): (55741, 8, False),
    Rules(6, 5, True): (36754, 7, False),
    Rules(6, 6, True): (241430, 8, False),
    Rules(8, 5, True): (178552, 8, False),
    Rules(9, 3, False): (2337, 6, True),
    Rules(9, 4, False): (14914, 7, True),
    Rules(10, 2, False): (451, 7, True),
    THREE_DIGITS: (3575, 7, True),
    BULLS_AND_COWS: (26274, 7, True),
    Rules(10, 5, False): (171897, 8, False),
}


@pytest.mark.parametrize("rules", BOOKS, ids=lambda rules: file_for(rules).stem)
def test_every_secret_is_replayed_through_the_book(rules):
    book = book_for(rules)
    lengths = replay(book, reference.all_codes(rules))
    assert len(lengths) == rules.total
    assert (sum(lengths), max(lengths), book.is_optimal) == BOOKS[rules]


def test_no_book_is_left_unreplayed():
    assert set(FOLDER.iterdir()) == set(map(file_for, BOOKS))


@pytest.mark.parametrize("rules", BOOKS, ids=lambda rules: file_for(rules).stem)
def test_fewest_and_the_hard_cpu_follow_the_book(rules):
    random, book = Random(2), book_for(rules)
    assert plan(Position.of(rules), lambda: True).total == book.total
    for _ in range(10):
        rows = tuple(play_alone(rules, Level.HARD, rules.draw(random), random))
        for turn in range(len(rows)):
            assert Position.of(rules, rows[:turn]).remaining <= 2 or book.follow(rows[:turn])


@pytest.mark.parametrize(("rules", "opening"), [(CLASSIC, "6264"), (THREE_DIGITS, "950")])
def test_the_book_is_followed_from_any_opening_of_its_shape(rules, opening):
    assert evaluate(rules, Strategy.FEWEST, opening, seconds=0).total == book_for(rules).total


def test_another_opening_is_off_the_book():
    assert book_guess(Position.of(CLASSIC, [Row("1122", 0, 0)])) is None


@pytest.mark.parametrize(
    "rules", [Rules(3, 3, True), Rules(4, 4, False), Rules(2, 5, True)], ids=str
)
def test_a_proven_answer_equals_brute_force(rules):
    codes = reference.all_codes(rules)
    found = plan(Position.of(rules), lambda: False)
    assert (found.total, found.is_proven) == (fewest_by_brute_force(codes, codes), True)
    assert evaluate(rules, Strategy.FEWEST, seconds=60).total == found.total


def test_seeded_positions_off_the_book_equal_brute_force():
    rules, random = Rules(5, 3, True), Random(8)
    for _ in range(8):
        position = Position.of(rules, [row_for("135", rules.draw(random)) for _ in range(2)])
        best = fewest_by_brute_force(reference.all_codes(rules), position.codes())
        assert plan(position, lambda: False).total == best


def test_the_api_says_what_is_to_go_and_whether_that_is_proven(settings):
    def suggestion(text):
        body = solver.CLASSIC | {"strategy": "fewest", "text": text}
        return solver.ask(body).json()["suggestion"]

    assert (suggestion("")["to_go"], suggestion("")["exact"]) == (4.3403, True)
    settings.SUGGESTION_SECONDS = -1
    assert suggestion("1111 0 0")["exact"] is True  # Its total is shipped, and needs no time.
    body = solver.CLASSIC | {"symbols": 10, "strategy": "fewest", "text": "1111 0 0"}
    assert solver.ask(body).json()["suggestion"]["exact"] is False


def test_a_disguise_comes_off_again():
    disguise = Disguise.draw(CLASSIC, Random(1))
    assert disguise.off(disguise.on("1123")) == "1123" != disguise.on("1123")


def test_building_the_classic_book_reaches_the_published_optimum(tmp_path):
    out = io.StringIO()
    call_command("build_book", "--output", tmp_path / "book.json", stdout=out)
    assert "published optimum" in out.getvalue()
    assert json.loads((tmp_path / "book.json").read_text())[""][1] == 5625
    with pytest.raises(CommandError, match="needs only 2 guesses"):
        call_command("build_book", "--symbols", "3", "--most", "2")
