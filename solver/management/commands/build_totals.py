import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from solver.engine.proving import as_text, keys_to_prove
from solver.engine.totals import MOST_ROWS, file_for
from solver.engine.warm import warm_up
from solver.management.options import add_rules, refusing, usual_rules

LARGEST = 10_000  # Codes.


class Command(BaseCommand):
    help = "Prove the totals of a game's largest positions, from which guesses are priced."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_rules(parser)
        parser.add_argument("--strict", action="store_true", help="every guess fits the rows")
        rows = range(1, MOST_ROWS + 1)
        parser.add_argument("--rows", type=int, choices=rows, default=2, help="the most played")
        parser.add_argument("--threads", type=int, default=os.cpu_count() or 1)
        parser.add_argument("--output", type=Path, help="by default, a file in this folder")

    def handle(self, *args: Any, strict: bool, output: Path | None, **options: Any) -> None:
        with refusing():
            rules = usual_rules(options)
        if rules.bars_zero or rules.total > LARGEST:
            message = f"The game may have at most {LARGEST:,} codes, and must allow a leading 0."
            raise CommandError(message, returncode=2)
        if options["threads"] < 1:
            raise CommandError("--threads must be at least 1.", returncode=2)
        output = output or Path(file_for(rules, strict).name)
        if not output.parent.is_dir() or output.is_dir():
            raise CommandError(f"Cannot write a file at {output}.", returncode=2)
        warm_up()
        keys = keys_to_prove(rules, strict, options["rows"])
        with tqdm(total=len(keys), unit=" positions", leave=False, disable=None) as bar:
            output.write_text(as_text(rules, strict, keys, options["threads"], bar.update))
        self.stdout.write(f"{len(keys):,} positions: {output}")
