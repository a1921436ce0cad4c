import io
import json
from collections import Counter, defaultdict

import pytest
from django.core.management import CommandError, call_command

from solver.engine.evaluate import evaluate
from solver.engine.rules import CLASSIC, Rules
from solver.engine.strategies import Strategy
from tests.support import reference
from tests.support.reference import cases


def run(*arguments):
    out = io.StringIO()
    call_command("evaluate", "--json", *map(str, arguments), stdout=out)
    return json.loads(out.getvalue())


@pytest.mark.parametrize("case", cases("totals"))
def test_knuths_rule_reproduces_the_reference_totals(case):
    repeats = "--repeats" if case["repeats"] else "--no-repeats"
    figures = run("--symbols", case["symbols"], "--length", case["length"], repeats)
    for name in ("opening", "total", "most", "histogram"):
        assert figures[name] == case[name]


def test_a_preset_opening():
    assert run("--symbols", 8, "--length", 5, "--opening", 11223, "--threads", 1)["total"] == 183775
    with pytest.raises(CommandError, match="--opening: “7”"):
        run("--opening", 1127)


@pytest.mark.parametrize(("strategy", "total"), [("most-parts", 5668), ("expected-size", 5696)])
def test_published_totals_of_other_strategies(strategy, total):
    assert evaluate(CLASSIC, Strategy(strategy)).total == total


@pytest.mark.parametrize("strategy", reference.COSTS)
def test_every_strategy_plays_as_the_reference_does(strategy):
    rules = Rules(4, 4, True)
    codes, found = reference.all_codes(rules), Counter()

    def play(remaining, turn):
        guess, groups = reference.best_guess(codes, remaining, strategy), defaultdict(list)
        for code in remaining:
            groups[reference.score(code, guess)].append(code)
        found[turn] += bool(groups.pop((rules.length, 0), None))
        for group in groups.values():
            play(group, turn + 1)

    play(codes, 1)
    assert evaluate(rules, Strategy(strategy), threads=2).histogram == +found
