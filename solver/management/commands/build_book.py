import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from solver.answers.errors import worded
from solver.engine.book import PUBLISHED_OPTIMA, file_for
from solver.engine.building import build
from solver.engine.optimal import ANY_NUMBER, NEVER
from solver.management.options import add_rules, refusing, usual_rules


class Command(BaseCommand):
    help = "Search for the strategy with the fewest guesses over all secrets, and write its book."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_rules(parser)
        parser.add_argument(
            "--width", type=int, default=30, help="guesses tried a position; 0 for all"
        )
        parser.add_argument(
            "--most", type=int, default=ANY_NUMBER, help="guesses for any one secret"
        )
        parser.add_argument("--opening", help="the first guess, in place of searching for it")
        parser.add_argument("--threads", type=int, default=os.cpu_count() or 1)
        parser.add_argument("--output", type=Path, help="by default, a file in this folder")

    def handle(
        self, *args: Any, width: int, most: int, output: Path | None, **options: Any
    ) -> None:
        if width < 0 or not 1 <= most <= ANY_NUMBER:
            message = f"--width must be 0 or more, and --most from 1 to {ANY_NUMBER}."
            raise CommandError(message, returncode=2)
        if options["threads"] < 1:
            raise CommandError("--threads must be at least 1.", returncode=2)
        with refusing(), worded():
            rules = usual_rules(options)
            if opening := options["opening"]:
                rules.check(opening)
        output = output or Path(file_for(rules).name)
        if not output.parent.is_dir() or output.is_dir():
            raise CommandError(f"Cannot write a file at {output}.", returncode=2)

        with tqdm(total=rules.total - 1, unit=" secrets", leave=False, disable=None) as bar:

            def advance(secrets: int) -> None:
                if bar.n + secrets >= rules.total:
                    bar.reset()  # On to the next opening.
                bar.update(secrets)

            book = build(rules, width or NEVER, most, opening, options["threads"], advance)
        if book is None:
            raise CommandError(f"No strategy that was tried needs only {most} guesses.")
        output.write_text(book.as_text())
        self.stdout.write(f"total {book.total}, mean {book.total / rules.total:.4f}: {output}")
        if book.total == PUBLISHED_OPTIMA.get(rules):
            self.stdout.write("That equals the published optimum.")
        if book.is_exhaustive:
            self.stdout.write("Every guess that might have done better was tried.")
