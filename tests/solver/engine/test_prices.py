"""Prices agree with a plain exhaustive search, and with the reference cases."""

import json
from functools import cache
from random import Random
from threading import Event

import pytest
from django.core.management import CommandError, call_command

from solver.engine import prices, totals
from solver.engine.book import book_for
from solver.engine.disguise import Disguise
from solver.engine.optimal import NEVER, Search
from solver.engine.position import Position
from solver.engine.prices import Judge, rate
from solver.engine.proving import keys_to_prove, prove
from solver.engine.refusals import NothingFits
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Row, Rules, row_for
from tests.solver.engine.test_fewest import BOOKS, split
from tests.support import reference

EXHAUSTIVE = [rules for rules, (*_, is_proven) in BOOKS.items() if is_proven]
SMALL = [Rules(3, 3, True), Rules(5, 3, False), Rules(4, 4, False), Rules(2, 5, True)]


def position_in(case):
    return Position.of(reference.rules_of(case), [Row(**row) for row in case["rows"]])


@pytest.mark.parametrize("case", reference.cases("prices"), ids=lambda case: case["remaining"])
def test_reference_totals(case):
    position = position_in(case)
    ratings = {guess: rate(position, guess) for guess in case["totals"]}
    assert {guess: rating.total for guess, rating in ratings.items()} == case["totals"]
    assert {(each.least.total, each.exact) for each in ratings.values()} == {(case["least"], True)}


class Plain:
    """Tries every guess in every position, with no bound and no symmetry."""

    def __init__(self, rules, strict=False):
        self.guesses = lambda codes: codes if strict else reference.all_codes(rules)
        self.least, self.turns = cache(self._least), cache(self._turns)

    def _splits(self, codes):
        splits = (list(map(tuple, split(codes, guess).values())) for guess in self.guesses(codes))
        return [groups for groups in splits if codes not in groups]

    def _least(self, codes):
        return len(codes) + min(sum(map(self.least, groups)) for groups in self._splits(codes))

    def _turns(self, codes):
        return 1 + min(max(map(self.turns, groups), default=0) for groups in self._splits(codes))

    def total(self, codes, guess):
        return len(codes) + sum(self.least(tuple(each)) for each in split(codes, guess).values())


@pytest.mark.parametrize("strict", [False, True], ids=["free", "strict"])
@pytest.mark.parametrize("rules", SMALL, ids=str)
def test_every_guess_costs_what_a_plain_search_finds(rules, strict):
    random, plain = Random(3), Plain(rules, strict)
    for played in (1, 1, 1, 2, 2):
        secret = rules.draw(random)
        position = Position.of(rules, [row_for(secret, rules.draw(random)) for _ in range(played)])
        codes, judge = tuple(position.codes()), Judge(strict)
        for guess in plain.guesses(codes):
            rating = judge.rate(position, guess)
            assert (rating.total, rating.exact) == (plain.total(codes, guess), True)
        assert rating.least.total == plain.total(codes, rating.least.guess) == plain.least(codes)
        assert strict or judge.turns_to_force(position) == plain.turns(codes)


def test_a_search_gives_the_same_answer_however_often_it_is_paused(monkeypatch):
    position, pauses = Position.of(CLASSIC, [Row("5462", 1, 1)]), []
    monkeypatch.setattr("solver.engine.optimal.SLICE", 1)
    assert Search(position, NEVER, out_of_time=lambda: pauses.append(1)).run()[1] == 890
    assert len(pauses) > 5


def test_a_guess_that_tells_nothing_costs_one_whole_guess():
    for rules, row in [
        (BULLS_AND_COWS, Row("0123", 0, 1)),
        (Rules(10, 5, True), Row("01234", 0, 1)),
    ]:
        assert rate(Position.of(rules, [row]), row.guess).price == 1


def test_nothing_is_priced_when_nothing_fits():
    with pytest.raises(NothingFits):
        rate(Position.of(CLASSIC, [Row("1111", 1, 0), Row("1111", 2, 0)]), "1234")


def test_a_large_game_is_estimated_until_few_codes_are_left():
    rules, secret = Rules(10, 5, False), "52917"
    start = Position.of(rules)
    opening = rate(start, "01234")
    assert (opening.exact, opening.price, opening.total) == (False, 0, book_for(rules).total)
    late = Position.of(
        rules, [row_for(secret, guess) for guess in ("01234", "15678", "29581", "52198")]
    )
    assert 2 < late.remaining <= 60
    assert rate(late, secret).exact


def test_what_is_not_proven_in_time_is_an_estimate(monkeypatch):
    prices.forget()
    monkeypatch.setattr("solver.engine.optimal.SLICE", 1)
    position = Position.of(BULLS_AND_COWS, [Row("0123", 0, 1), Row("1456", 0, 1)])
    judge = Judge(out_of_time=lambda: True)
    estimate, proven = judge.rate(position, "1457"), rate(position, "1457")
    assert (estimate.exact, judge.ran_out, proven.exact) == (False, True, True)
    assert estimate.price == pytest.approx(proven.price, abs=0.15)


@pytest.mark.slow
@pytest.mark.parametrize("strict", [False, True], ids=["free", "strict"])
@pytest.mark.parametrize("rules", EXHAUSTIVE, ids=lambda rules: totals.file_for(rules).stem)
def test_the_shipped_totals_are_whole_and_are_what_the_search_proves(rules, strict):
    shipped, random = totals.totals_for(rules, strict), Random(5)
    rows = max(len(key.split()) for key in shipped)
    assert set(shipped) >= set(keys_to_prove(rules, strict, min(rows, 2)))
    assert strict or shipped[""].total == book_for(rules).total
    sizes = {key: Position.of(rules, totals.rows_of(key)).remaining for key in shipped}
    quick = [key for key in shipped if sizes[key] < 300]
    for key in random.sample(quick, min(len(quick), 6)):
        assert prove(rules, key, strict)[1:] == shipped[key][1:], key


@pytest.mark.slow
@pytest.mark.parametrize("rules", [CLASSIC, BULLS_AND_COWS], ids=["classic", "4 digits"])
def test_each_total_after_one_guess_follows_from_those_after_two(rules):
    judge, shipped = Judge(), totals.totals_for(rules)
    for key in [key for key in shipped if len(key.split()) <= 1]:
        position = Position.of(rules, totals.rows_of(key))
        guesses = Search(position, NEVER).openings()
        least = min(
            position.remaining
            + sum(
                judge.least(position.after(Row(guess, *reply))).total
                for reply in position.split(guess)
                if reply.bulls < rules.length
            )
            for guess in guesses
        )
        assert least == shipped[key].total, key


def test_a_total_is_found_in_any_disguise_and_order():
    rows = [Row("0123", 0, 1), Row("1456", 0, 1)]
    disguise = Disguise.draw(BULLS_AND_COWS, Random(4))
    position = Position.of(BULLS_AND_COWS, [disguise.on_row(row) for row in [*rows[::-1], rows[0]]])
    found = totals.look_up(position)
    groups = [Row(found.guess, *reply) for reply in position.split(found.guess) if reply.bulls < 4]
    later = sum(Judge().least(position.after(row)).total for row in groups)
    assert found.total == position.remaining + later == 1444


def test_the_command_writes_the_shipped_file(tmp_path):
    rules = ("--symbols", "10", "--length", "3", "--no-repeats")
    call_command("build_totals", *rules, "--rows", "3", "--output", tmp_path / "totals.json")
    shipped = totals.file_for(Rules(10, 3, False))
    assert json.loads((tmp_path / "totals.json").read_text()) == json.loads(shipped.read_text())
    with pytest.raises(CommandError, match="at most 10,000 codes"):
        call_command("build_totals", "--symbols", "10", "--length", "5")


def test_a_price_is_an_estimate_while_the_search_is_being_compiled_elsewhere(monkeypatch):
    position = Position.of(Rules(5, 3, True), [Row("112", 0, 1)])
    prices.forget()
    with monkeypatch.context() as patch:
        patch.setattr("solver.engine.optimal.may_search", Event())
        assert not Judge(out_of_time=lambda: True).rate(position, "345").exact
    assert Judge().rate(position, "345").exact
