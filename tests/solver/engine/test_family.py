"""Other sizes, other replies, word lists and long puzzles agree with plain listing."""

from collections import Counter, defaultdict
from functools import cache
from itertools import permutations, product
from random import Random

import pytest

from solver.engine import refusals
from solver.engine.position import Position
from solver.engine.prices import Judge
from solver.engine.rules import Row, Rules, Told
from solver.engine.slips import repairs
from solver.engine.strategies import Strategy
from solver.engine.suggest import suggest
from solver.engine.wide.long_puzzles import find_codes
from tests.support import reference

WORDS = "stone notes tones onset crane nacre river lemon melon sheep geese éclat"
KANA = "さくら くらさ ことり ととと りんご らくだ"
GAMES = [
    *(Rules(4, 3, True, reply=told) for told in (Told.BULLS, Told.TOTAL)),
    *(Rules(11, 2, False, False, reply=told) for told in Told),
    *(Rules.of_words(words.split(), told) for told in Told for words in (WORDS, KANA)),
    *(
        Rules(16, 2, True),
        Rules(2, 8, True),
        Rules(2, 9, True),
        Rules(10, 2, False),
        Rules(2, 2, True),
    ),
]


def every_code(rules):
    alphabet = (
        "0123456789ABCDEF"[: rules.symbols] if rules.symbols > 9 else "123456789"[: rules.symbols]
    )
    codes = (
        product(alphabet, repeat=rules.length)
        if rules.repeats
        else permutations(alphabet, rules.length)
    )
    return list(rules.words) or ["".join(c) for c in codes if rules.leading_zero or c[0] != "0"]


def told(rules, secret, guess):
    bulls, cows = reference.score(secret, guess)
    return {"both": (bulls, cows), "bulls": (bulls, 0), "total": (0, bulls + cows)}[rules.reply]


def groups_of(rules, codes, guess):
    groups = defaultdict(list)
    for code in codes:
        groups["win" if code == guess else told(rules, code, guess)].append(code)
    return groups


def fitting(rules, rows):
    return [c for c in every_code(rules) if all(told(rules, c, r.guess) == r.reply for r in rows)]


def some_positions(rules, turns=(0, 1, 1, 2, 2, 3)):
    random, codes = Random(6), every_code(rules)
    for played in turns:
        secret = random.choice(codes)
        others = [code for code in codes if code != secret]
        guesses = random.sample(others, min(played, len(others)))
        yield [Row(guess, *told(rules, secret, guess)) for guess in guesses]


def still_open(rules, rows):
    return [code for code in fitting(rules, rows) if code not in [row.guess for row in rows]]


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_counts_codes_and_suggestions(rules):
    for rows in some_positions(rules):
        position, codes = Position.of(rules, rows), fitting(rules, rows)
        assert position.counts == tuple(
            len(fitting(rules, rows[: n + 1])) for n in range(len(rows))
        )
        assert (position.codes(), position.codes(1, 2)) == (codes, codes[1:3])
        assert position.places() == tuple(
            "".join(sorted(set(each))).upper() for each in zip(*codes, strict=True)
        )
        assert set(position.certain().present) == set.intersection(*(set(c.upper()) for c in codes))
        codes = still_open(rules, rows)
        for strategy, cost in [
            ("minimax", max),
            ("expected-size", lambda sizes: sum(n * n for n in sizes)),
        ]:
            ranks = {
                guess: (cost(map(len, groups_of(rules, codes, guess).values())), guess not in codes)
                for guess in every_code(rules)
            }
            best = suggest(position, Strategy(strategy)).best
            assert (best.guess, best.exact) == (min(ranks, key=ranks.get), True)
            assert Counter(best.split.values()) == Counter(
                map(len, groups_of(rules, codes, best.guess).values())
            )


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_prices_of_small_positions(rules):
    def total(codes, guess):
        later = (
            tuple(each) for reply, each in groups_of(rules, codes, guess).items() if reply != "win"
        )
        return len(codes) + sum(map(least, later))

    @cache
    def least(codes):
        useful = (g for g in every_code(rules) if g in codes or len(groups_of(rules, codes, g)) > 1)
        return min(total(codes, guess) for guess in useful)

    positions = some_positions(rules, turns=(1, 2, 3, 4, 5, 6, 8))
    small = [rows for rows in positions if len(still_open(rules, rows)) <= 12]
    assert small
    for rows in small:
        position, codes = Position.of(rules, rows), tuple(still_open(rules, rows))
        for guess in every_code(rules)[:6]:
            rating = Judge().rate(position, guess)
            assert (rating.total, rating.least.total, rating.exact) == (
                total(codes, guess),
                least(codes),
                True,
            )


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_repairs(rules):
    *_, rows = some_positions(rules)
    rows = [
        *rows,
        rows[0]._replace(
            **{
                "cows" if rules.reply == "total" else "bulls": 2
                - bool(rows[0].bulls == 2 or rows[0].cows == 2)
            }
        ),
    ]
    expected = Counter(
        (number, told(rules, code, row.guess))
        for number, row in enumerate(rows, 1)
        for code in fitting(rules, rows[: number - 1] + rows[number:])
        if told(rules, code, row.guess) != row.reply
    )
    assert (
        {(each.row, each.reply): each.remaining for each in repairs(rules, rows)} == expected != {}
    )


@pytest.mark.parametrize("rules", [each for each in GAMES if not each.words], ids=str)
def test_the_sat_solver_finds_just_the_codes_that_fit(rules):
    for rows in some_positions(rules):
        assert find_codes(rules, rows, most=1000) == (fitting(rules, rows), True)


@pytest.mark.parametrize("reply", Told)
def test_a_long_puzzles_codes_fit_its_rows(reply):
    rules, random = Rules(16, 20, True, reply=reply), Random(1)
    secret = rules.draw(random)
    rows = [
        Row(guess, *told(rules, secret, guess)) for guess in (rules.draw(random) for _ in range(5))
    ]
    found = find_codes(rules, rows, most=3)
    assert (len(set(found.codes)), found.is_all) == (3, False)
    assert all(told(rules, code, row.guess) == row.reply for code in found.codes for row in rows)


@pytest.mark.parametrize(
    "rules", [Rules(10, 8, True), Rules(16, 7, False, False), Rules(13, 8, False)], ids=str
)
def test_the_largest_sets_split_whole_and_list_in_order(rules):
    start = Position.of(rules)
    split = start.split(guess := rules.draw(Random(2)))
    assert start.remaining == sum(split.values()) == rules.total
    for reply in list(split)[::9]:
        position = start.after(Row(guess, *reply))
        codes = position.codes(position.remaining // 2, 50)
        assert (position.remaining, codes) == (split[reply], sorted(set(codes)))
        assert {reference.score(code, guess) for code in codes} == {reply}


def test_what_needs_the_usual_rules_refuses_the_others():
    with pytest.raises(refusals.TooManyToList):
        Position.of(Rules(10, 9, True))
    with pytest.raises(refusals.OnlyUsualRules):
        Judge(strict=True).least(Position.of(Rules(6, 4, True, reply="bulls")))
    with pytest.raises(ValueError, match="not a valid Told"):
        Rules(6, 4, True, reply="cows")


def test_an_opening_is_the_lowest_of_its_kind_even_where_it_is_an_estimate():
    best = suggest(Position.of(Rules(10, 7, True))).best
    assert (best.guess, best.exact) == ("0011234", False)
