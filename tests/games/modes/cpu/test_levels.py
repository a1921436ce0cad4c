import io
import json
from random import Random

import pytest
from django.core.management import call_command

from games.logic.cpu import Level, next_guess, play_alone
from games.setups.presets import PRESETS


def evaluate(*arguments):
    out = io.StringIO()
    call_command("evaluate_cpu", "--json", *arguments, stdout=out)
    return {level: figures["mean"] for level, figures in json.loads(out.getvalue()).items()}


@pytest.mark.slow
def test_each_level_is_as_strong_as_promised():
    means = evaluate("--games", "5000")
    assert 8.5 <= means["easy"] <= 9.5
    assert 7 <= means["normal"] <= 8
    assert means["hard"] <= 5.3


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--strict"]], ids=["free", "strict"])
@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.name)
def test_the_levels_keep_their_order(preset, options):
    # Strict play leaves little to choose, so the levels are close, most of all in a small game.
    total = preset.setup.rules.total
    games = (1500 if total < 1000 else 150) if options else 60 if total > 10_000 else 200
    means = evaluate("--games", str(games), "--variant", preset.name, *options)
    assert means["easy"] > means["normal"] > means["hard"]


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.name)
@pytest.mark.parametrize("level", Level)
def test_guesses_are_legal_never_repeated_and_open_differently(level, preset):
    rules, random = preset.setup.rules, Random(3)
    # Among so few codes, twenty draws often repeat themselves. Many draws must give every code.
    draws, least = (1000, rules.total) if rules.total < 100 else (20, 16)
    assert len({next_guess(rules, level, [], random) for _ in range(draws)}) >= least
    for _ in range(20 if rules.total < 100_000 else 3):
        guesses = [row.guess for row in play_alone(rules, level, rules.draw(random), random)]
        assert len(set(guesses)) == len(guesses)
        for guess in guesses:
            rules.check(guess)
