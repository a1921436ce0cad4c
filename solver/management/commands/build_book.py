from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from solver.engine.book import Book, file_for
from solver.engine.optimal import ANY_NUMBER, NEVER, Search
from solver.engine.position import Position
from solver.management.options import add_rules, refusing, rules_fields
from solver.query import read_rules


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
        parser.add_argument("--output", type=Path, help="by default, a file in this folder")

    def handle(
        self, *args: Any, width: int, most: int, output: Path | None, **options: Any
    ) -> None:
        if width < 0 or not 1 <= most <= ANY_NUMBER:
            message = f"--width must be 0 or more, and --most from 1 to {ANY_NUMBER}."
            raise CommandError(message, returncode=2)
        with refusing():
            rules = read_rules(rules_fields(options))
        output = output or Path(file_for(rules).name)
        if not output.parent.is_dir() or output.is_dir():
            raise CommandError(f"Cannot write a file at {output}.", returncode=2)

        with tqdm(total=rules.total - 1, unit=" secrets", leave=False, disable=None) as bar:

            def advance(secrets: int) -> None:
                if bar.n + secrets >= rules.total:
                    bar.reset()  # On to the next opening.
                bar.update(secrets)

            search = Search(Position.of(rules), width or NEVER, most, progress=advance)
            if search.run() is None:
                raise CommandError(f"No strategy that was tried needs only {most} guesses.")
        book = Book.from_search(search)
        output.write_text(book.as_text())
        self.stdout.write(f"total {book.total}, mean {book.total / rules.total:.4f}: {output}")
        if book.is_optimal:
            self.stdout.write("That equals the published optimum.")
        elif search.is_exhaustive:
            self.stdout.write("Every guess that might have done better was tried.")
