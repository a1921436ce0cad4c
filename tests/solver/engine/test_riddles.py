"""Every step is checked against a plain list of all the codes."""

from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

from solver.engine.deduction import Kind, Level, Mark, deduce
from solver.engine.deduction.steps import Fault
from solver.engine.refusals import NoSuchRiddle, NotOneAnswer
from solver.engine.riddles import Riddle, levels_for, make_riddle
from solver.engine.rules import CLASSIC, Row, Rules, row_for

THREE = Rules(10, 3, repeats=False)
LOCK = (Row("682", 1, 0), Row("614", 0, 1), Row("206", 0, 2), Row("738", 0, 0), Row("780", 0, 1))
SEEDS = {
    THREE: 250,
    Rules(10, 4, repeats=False): 200,
    CLASSIC: 250,
    Rules(10, 5, repeats=False): 25,
    Rules(10, 3, repeats=True, leading_zero=False): 50,
    Rules(6, 4, repeats=False): 50,
    Rules(4, 6, repeats=True): 25,
}
COUNTING = {Kind.REST_FOUND, Kind.REST_NEEDED, Kind.COVER, Kind.COMPARE}


class Codes:
    """Brute force. Its answers are masks over every code."""

    def __init__(self, rules):
        codes = product(map(int, rules.alphabet), repeat=rules.length)
        codes = [code for code in codes if rules.repeats or len(set(code)) == rules.length]
        self.digits = np.array([code for code in codes if code[0] or rules.leading_zero])
        self.tallies = np.stack([(self.digits == symbol).sum(1) for symbol in range(10)], 1)
        self.all = np.ones(len(self.digits), bool)

    def fitting(self, row):
        guess = list(map(int, row.guess))
        right = np.minimum(self.tallies, np.bincount(guess, minlength=10)).sum(1)
        return ((self.digits == guess).sum(1) == row.bulls) & (right == row.bulls + row.cows)

    def having(self, *marks):
        mask = self.all
        for symbol, place, is_in in marks:
            columns = self.digits[:, [place - 1]] if place else self.digits
            mask = mask & ((columns == int(symbol)).any(1) == is_in)
        return mask


codes_of = cache(Codes)


@cache
def riddles(rules, level):
    return [make_riddle(rules, level, Random(seed)) for seed in range(SEEDS[rules])]


def check_steps(codes, fitting, known, steps):
    """Returns the codes that agree with every mark."""
    for step in steps:
        named = np.logical_and.reduce([known, *(fitting[number - 1] for number in step.clues)])
        marked = codes.having(*step.marks)
        assert not (named & ~marked).any(), step
        if step.kind is Kind.SUPPOSE:
            supposed = check_steps(codes, fitting, known & ~marked, step.leads_to)
            clue = step.breaks.clue
            assert not (supposed & fitting[clue - 1] if clue else supposed).any(), step
        known = known & marked
    return known


everywhere = pytest.mark.parametrize(("rules", "level"), list(product(SEEDS, Level)), ids=str)


@pytest.mark.slow
@everywhere
def test_each_step_follows_from_its_clues_and_the_steps_before(rules, level):
    codes = codes_of(rules)
    for riddle in riddles(rules, level):
        fitting = [codes.fitting(row) for row in riddle.rows]
        (left,) = codes.digits[check_steps(codes, fitting, codes.all, riddle.steps)]
        assert "".join(map(str, left)) == riddle.answer
        assert np.logical_and.reduce(fitting).sum() == 1
        assert all(row == row_for(riddle.answer, row.guess) for row in riddle.rows)


@pytest.mark.parametrize(("rules", "level"), list(product(SEEDS, ["medium", "hard"])), ids=str)
def test_above_easy_every_clue_is_needed(rules, level):
    for riddle in riddles(rules, Level(level)):
        fitting = [codes_of(rules).fitting(row) for row in riddle.rows]
        for index in range(len(fitting)):
            assert np.logical_and.reduce(fitting[:index] + fitting[index + 1 :]).sum() > 1


@everywhere
def test_the_kinds_of_step_set_the_level(rules, level):
    for riddle in riddles(rules, level):
        kinds = {step.kind for step in riddle.steps}
        assert (Kind.SUPPOSE in kinds) == (level is Level.HARD)
        assert level is Level.HARD or bool(kinds & COUNTING) == (level is Level.MEDIUM)


@pytest.mark.parametrize("rules", SEEDS, ids=str)
def test_suppositions_are_few_short_and_never_nested(rules):
    for riddle in riddles(rules, Level.HARD):
        assert [step.kind for step in riddle.steps].count(Kind.SUPPOSE) <= 2
    for step in (step for riddle in riddles(rules, Level.HARD) for step in riddle.steps):
        assert len(step.leads_to) <= 3
        assert not {inner.kind for inner in step.leads_to} & {Kind.SUPPOSE, *COUNTING}


def test_those_riddles_use_every_kind_of_step_and_break_at_clues_and_on_the_grid():
    steps = [s for each in product(SEEDS, Level) for r in riddles(*each) for s in r.steps]
    assert {step.kind for step in steps} == set(Kind)
    faults = {step.breaks.fault for step in steps if step.breaks}
    assert faults >= set(Fault) - {Fault.TOO_FEW_SYMBOLS}


def test_no_step_is_taken_while_a_simpler_one_could_be():
    """One clue alone hides every simpler step that needs others, and must show none of its own."""
    order = list(Kind)
    for riddle in riddles(THREE, Level.HARD)[:60] + riddles(CLASSIC, Level.MEDIUM)[:60]:
        known = []
        for step in riddle.steps:
            for row in riddle.rows:
                alone = next(deduce(riddle.rules, [row], known), step)
                assert order.index(alone.kind) >= order.index(step.kind)
            known += step.marks


def test_the_best_known_lock_riddle_is_solved_as_people_solve_it():
    riddle = Riddle.of(THREE, LOCK)
    first = riddle.steps[0]
    assert (riddle.answer, riddle.level) == ("042", Level.EASY)
    assert (first.kind, first.clues) == (Kind.NOTHING_RIGHT, (4,))
    assert first.marks == tuple(Mark(symbol, None, False) for symbol in "378")


def test_two_clues_that_disagree_about_a_symbol_in_one_place_rule_it_out():
    step = next(step for step in deduce(THREE, LOCK[:2]) if step.kind is Kind.DISAGREE)
    assert (step.clues, step.marks) == ((1, 2), (Mark("6", None, False),))


@pytest.mark.parametrize("rules", [THREE, CLASSIC], ids=str)
def test_from_any_right_marks_there_is_a_sound_next_step(rules):
    codes, random = codes_of(rules), Random(1)
    for riddle in riddles(rules, Level.HARD)[:150]:
        cells = product(rules.alphabet, [None, *range(1, rules.length + 1)], [True, False])
        right = [mark for mark in map(Mark._make, cells) if mark.holds_for(riddle.answer)]
        known = random.sample(right, random.randrange(8))
        step = riddle.step_after(known)
        fitting = [codes.fitting(row) for row in riddle.rows]
        check_steps(codes, fitting, codes.having(*known), [step])
        assert not set(step.marks) & set(known)


@pytest.mark.parametrize(("rows", "codes"), [(LOCK[:2], 30), ((*LOCK, Row("042", 0, 0)), 0)])
def test_clues_without_exactly_one_answer_are_no_riddle(rows, codes):
    with pytest.raises(NotOneAnswer) as refusal:
        Riddle.of(THREE, rows)
    assert refusal.value.values == {"codes": codes}


def test_rules_too_small_for_a_level_are_refused():
    with pytest.raises(NoSuchRiddle):
        make_riddle(Rules(3, 3, repeats=False), Level.MEDIUM, Random(1))


@pytest.mark.parametrize(
    "rules",
    [Rules(2, length, repeats=True) for length in range(3, 7)]
    + [Rules(length, length, repeats=False) for length in range(3, 7)]
    + [Rules(7, 6, repeats=False), Rules(8, 6, repeats=False)],
    ids=str,
)
def test_the_tightest_rules_give_a_riddle_at_each_level_that_is_offered(rules):
    for level in levels_for(rules):
        assert make_riddle(rules, level, Random(1)).level is level
