import json
import os
import time
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from solver.answers.errors import worded
from solver.answers.query import read_rules
from solver.engine.evaluate import evaluate
from solver.engine.rules import as_code
from solver.engine.strategies import Strategy
from solver.engine.warm import warm_up
from solver.management.options import add_rules, add_strategy, refusing

MOST_THREADS = 1024


class Command(BaseCommand):
    help = "Play a strategy against every secret."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_rules(parser)
        add_strategy(parser)
        parser.add_argument("--opening", metavar="CODE", help="in place of the strategy's own")
        parser.add_argument("--threads", type=int, default=os.cpu_count() or 1)
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, opening: str | None, threads: int, **options: Any) -> None:
        if not 1 <= threads <= MOST_THREADS:
            raise CommandError(f"--threads must be from 1 to {MOST_THREADS}.", returncode=2)
        with refusing():
            rules = read_rules(options)
            if opening is not None:
                with worded("--opening"):
                    rules.check_symbols(opening := as_code(opening))
        warm_up()
        with tqdm(total=rules.total, unit=" secrets", leave=False, disable=None) as bar:
            start = time.perf_counter()
            result = evaluate(
                rules,
                Strategy(options["strategy"]),
                opening,
                threads,
                bar.update,
                settings.SUGGESTION_SECONDS,
            )
            seconds = time.perf_counter() - start
        figures = {
            "opening": result.opening,
            "total": result.total,
            "mean": round(result.mean, 4),
            "most": result.most,
            "histogram": result.histogram,
            "seconds": round(seconds, 4),
        }
        lines = (f"{name:<10} {value}" for name, value in figures.items())
        self.stdout.write(json.dumps(figures) if options["json"] else "\n".join(lines))
