"""The options that the solver's commands share."""

from argparse import ArgumentParser, BooleanOptionalAction
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from solver.answers.errors import BadInput, worded
from solver.answers.meanings import with_choices
from solver.answers.query import read_rules
from solver.answers.schema import Size
from solver.answers.word_lists import words_in
from solver.engine.refusals import OnlyUsualRules
from solver.engine.rules import CLASSIC, Rules, Told
from solver.engine.strategies import Strategy
from solver.management.files import read_file


def add_rules(
    parser: ArgumentParser, symbols: str = "2 to 10 (6)", length: str = "2 to 6 (4)"
) -> None:
    parser.add_argument("--symbols", type=int, default=CLASSIC.symbols, help=symbols)
    parser.add_argument("--length", type=int, default=CLASSIC.length, help=length)
    parser.add_argument("--repeats", action=BooleanOptionalAction, default=CLASSIC.repeats)
    parser.add_argument("--leading-zero", action=BooleanOptionalAction, default=True)


def add_other_rules(parser: ArgumentParser) -> None:
    """Adds the options for every game that the solver takes: also larger sizes, and word lists."""
    add_rules(parser, "2 to 16 (6)", "2 to 20 (4)")
    # Default to None, so that `rule_fields` can tell which size options were given.
    parser.set_defaults(**dict.fromkeys(Size.model_fields))
    parser.add_argument("--reply", choices=[told.value for told in Told], default="both")
    parser.add_argument("--words", metavar="FILE", help="the only codes, in place of a size")


def rule_fields(options: Mapping[str, Any]) -> dict[str, Any]:
    """The rules that a command's options name, as the fields of an API request."""
    size = {name: options[name] for name in Size.model_fields if options[name] is not None}
    if options["words"] is None:
        usual = {name: getattr(CLASSIC, name) for name in Size.model_fields}
        return usual | size | {"reply": options["reply"]}
    if options["words"] == "-" and "-" in (options.get("file"), options.get("play")):
        raise BadInput("bad_file", "Standard input can be read for only one option.")
    if size:
        raise BadInput("bad_field", "With --words, the list sets the size. Leave the size out.")
    words = words_in(read_file(options["words"], settings.MAX_WORDS_BYTES))
    return {"words": words, "reply": options["reply"]}


def usual_rules(options: Mapping[str, Any]) -> Rules:
    rules = read_rules(options)
    if not rules.is_usual:
        with worded():
            raise OnlyUsualRules
    return rules


def add_strategy(parser: ArgumentParser) -> None:
    parser.add_argument("--strategy", choices=[s.value for s in Strategy], default="minimax")


@contextmanager
def refusing() -> Iterator[None]:
    """Ends the command on `BadInput`, with the error's message and exit status 2."""
    try:
        yield
    except BadInput as error:
        raise CommandError(with_choices(error, "--notation"), returncode=2) from None
