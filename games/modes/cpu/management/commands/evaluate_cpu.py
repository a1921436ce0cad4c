import json
from argparse import ArgumentParser
from random import Random
from statistics import fmean
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import trange

from games.logic.cpu import Level, play_alone
from games.setups.presets import NAMED, USUAL, name_of


class Command(BaseCommand):
    help = "Play each CPU level against seeded random secrets, and count its guesses."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--games", type=int, default=5000)
        parser.add_argument("--variant", choices=NAMED, default=name_of(USUAL))
        parser.add_argument("--strict", action="store_true")
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, games: int, variant: str, seed: int, **options: Any) -> None:
        if games < 1:
            raise CommandError("--games must be at least 1.", returncode=2)
        rules, figures = NAMED[variant].rules, {}
        for level in Level:
            random = Random(seed)
            lengths = [
                len(play_alone(rules, level, rules.draw(random), random, strict=options["strict"]))
                for _ in trange(games, desc=level, leave=False, disable=None)
            ]
            figures[level] = {"mean": round(fmean(lengths), 4), "most": max(lengths)}
        if options["json"]:
            self.stdout.write(json.dumps(figures))
            return
        for level, figure in figures.items():
            self.stdout.write(f"{level:<7} mean {figure['mean']:.2f}  most {figure['most']}")
