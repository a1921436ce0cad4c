import json
import re
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand

from solver.answers.answer import Answer, solve
from solver.answers.errors import READINGS, BadInput
from solver.answers.meanings import meaning_of
from solver.answers.query import as_number_or_text, read_query
from solver.answers.schema import PAGE, Query
from solver.engine.prices import Rating
from solver.engine.rules import as_code
from solver.engine.suggest import Suggestion
from solver.management.files import read_file
from solver.management.options import add_rules, add_strategy, refusing

CODES_SHOWN = 20


class Command(BaseCommand):
    help = "Suggest the next guess, given the rows so far."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("rows", nargs="*", metavar="GUESS=BULLS,COWS")
        parser.add_argument("--file", help="a game as people write it; - is standard input")
        parser.add_argument("--notation", help="how the file's replies are written, if it asks")
        add_rules(parser)
        add_strategy(parser)
        parser.add_argument(
            "--rate",
            action="extend",
            type=lambda guesses: guesses.split(","),
            default=[],
            metavar="GUESS",
            help="price this next guess; repeat it, or put commas between several",
        )
        parser.add_argument("--offset", type=int, default=0, help="remaining codes to skip")
        parser.add_argument("--limit", type=int, default=PAGE, help="remaining codes to list")
        parser.add_argument("--json", action="store_true", help="print what the API answers")

    def handle(self, *args: Any, **options: Any) -> None:
        with refusing():
            fields = {name: options[name] for name in Query.model_fields if name in options}
            fields["rows"] = [_row(number, text) for number, text in enumerate(options["rows"], 1)]
            if options["file"]:
                fields["text"] = read_file(options["file"])
            answer = solve(read_query(fields))
        for row, line, text in answer.query.paste.doubts:
            what = f"row {row}" if row else "how every row is read"
            self.stderr.write(f"Line {line} was not understood, and may change {what}: {text!r}")
        self.stdout.write(
            json.dumps(answer.as_json()) if options["json"] else "\n".join(_report(answer))
        )


def _row(number: int, text: str) -> dict[str, object]:
    if match := re.fullmatch(r"([^=]*)=([^,]*),([^,]*)", as_code(text)):
        return {
            "guess": match[1],
            "bulls": as_number_or_text(match[2]),
            "cows": as_number_or_text(match[3]),
        }
    raise BadInput("bad_field", f"Row {number}: write {text!r} as GUESS=BULLS,COWS, like 1122=0,1.")


def _report(answer: Answer) -> Iterator[str]:
    position, paste = answer.position, answer.query.paste
    for line, text in paste.skipped:
        yield f"{'Followed' if line in paste.followed else 'Skipped'} line {line}: {text!r}"
    for symbol, colour in paste.recoloured.items():
        yield f"Read {colour} as {symbol}."
    if paste.notation:
        yield f"Read as {paste.notation}: {meaning_of(paste.notation)}"
    yield f"{position.rules.total:,} codes in all."
    for number, (row, left) in enumerate(zip(position.rows, position.counts, strict=True), 1):
        yield f"{number:>3}. {row.guess}  bulls {row.bulls}  cows {row.cows}  {left:,} left"
    if position.solved:
        yield f"Solved: the code is {position.codes()[0]}."
    elif answer.advice:
        if position.remaining <= CODES_SHOWN:
            yield f"Still possible: {' '.join(position.codes())}"
        yield f"Next guess: {_describe(answer.advice.best)}"
        for other in answer.advice.alternatives:
            yield f"Or: {_describe(other)}"
    else:
        yield f"Nothing fits after row {answer.emptied_by}."
        for repair in answer.findings.repairs:
            reply = f"bulls {repair.reply.bulls}  cows {repair.reply.cows}"
            yield f"If row {repair.row} were {reply}: {repair.remaining:,} left"
        if not answer.findings.repairs:
            yield "No change to a single reply is enough."
        yield from (str(READINGS[reading.kind]) for reading in answer.findings.readings)
    for rating in answer.ratings:
        figures = f"price {rating.price:.3f}; {rating.to_go:.3f} guesses to go"
        estimate = "" if rating.exact else "; an estimate"
        yield f"Rated: {rating.guess} ({figures}; {_chances(rating)}{estimate})"


def _chances(guess: Suggestion | Rating) -> str:
    return f"at worst {guess.worst:,} left; {'could win' if guess.could_win else 'only narrows'}"


def _describe(suggestion: Suggestion) -> str:
    estimate = "" if suggestion.exact else "; an estimate"
    if suggestion.price:
        estimate = f"; price {suggestion.price:.3f}{estimate}"
    elif suggestion.to_go is not None:
        proof = "proven" if suggestion.exact else "not proven"
        estimate = f"; {suggestion.to_go:.3f} guesses to go, {proof} the fewest"
    return f"{suggestion.guess} ({_chances(suggestion)}{estimate})"
