"""The options that the solver's commands share."""

from argparse import ArgumentParser, BooleanOptionalAction
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError

from solver.answers.errors import BadInput
from solver.answers.meanings import with_choices
from solver.engine.rules import CLASSIC
from solver.engine.strategies import Strategy


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--symbols", type=int, default=CLASSIC.symbols, help="2 to 10 (6)")
    parser.add_argument("--length", type=int, default=CLASSIC.length, help="3 to 6 (4)")
    parser.add_argument("--repeats", action=BooleanOptionalAction, default=CLASSIC.repeats)
    parser.add_argument("--leading-zero", action=BooleanOptionalAction, default=True)


def add_strategy(parser: ArgumentParser) -> None:
    parser.add_argument("--strategy", choices=[s.value for s in Strategy], default="minimax")


@contextmanager
def refusing() -> Iterator[None]:
    """Bad input ends the command with its sentence and exit status 2."""
    try:
        yield
    except BadInput as error:
        raise CommandError(with_choices(error, "--notation"), returncode=2) from None
