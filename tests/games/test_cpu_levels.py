import io
import json
from random import Random

import pytest
from django.core.management import call_command

from games.logic.cpu import Level, next_guess, play_alone
from games.variants import Variant


def evaluate(*arguments):
    out = io.StringIO()
    call_command("evaluate_cpu", "--json", *arguments, stdout=out)
    return {level: figures["mean"] for level, figures in json.loads(out.getvalue()).items()}


def test_each_level_is_as_strong_as_promised():
    means = evaluate("--games", "5000")
    assert 8.5 <= means["easy"] <= 9.5
    assert 7 <= means["normal"] <= 8
    assert means["hard"] <= 5.3


@pytest.mark.parametrize("variant", ["3", "5", "colours"])
def test_the_levels_keep_their_order(variant):
    means = evaluate("--games", "200", "--variant", variant)
    assert means["easy"] > means["normal"] > means["hard"]


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("level", Level)
def test_guesses_are_legal_never_repeated_and_open_differently(level, variant):
    rules, random = variant.rules, Random(3)
    assert len({next_guess(rules, level, [], random) for _ in range(20)}) > 15
    for _ in range(20):
        guesses = [row.guess for row in play_alone(rules, level, rules.draw(random), random)]
        assert len(set(guesses)) == len(guesses)
        for guess in guesses:
            rules.check(guess)
