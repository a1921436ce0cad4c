import json
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand

from solver.answers.answer import Answer, LongAnswer, solve_any
from solver.answers.errors import READINGS, BadInput
from solver.answers.meanings import meaning_of
from solver.answers.query import Query, as_number_or_text, read_query, written
from solver.answers.schema import PAGE, Options
from solver.engine.prices import Rating
from solver.engine.rules import Reply, Rules, Told, as_code
from solver.engine.strategies import Strategy
from solver.engine.suggest import Suggestion
from solver.management.files import read_file
from solver.management.options import add_other_rules, add_strategy, refusing, rule_fields

CODES_SHOWN = 20


class Command(BaseCommand):
    help = "Suggest the next guess, given the rows so far."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("rows", nargs="*", metavar="GUESS=BULLS,COWS", help="or GUESS=COUNT")
        parser.add_argument("--file", help="a game as people write it; - is standard input")
        parser.add_argument("--notation", help="how the file's replies are written, if it asks")
        add_other_rules(parser)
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
        parser.add_argument("--limit", type=int, help=f"remaining codes to list ({PAGE} in JSON)")
        parser.add_argument("--json", action="store_true", help="print what the API answers")

    def handle(self, *args: Any, **options: Any) -> None:
        with refusing():
            asked = {name: options[name] for name in [*Options.model_fields, "notation"]}
            fields = rule_fields(options) | {k: v for k, v in asked.items() if v is not None}
            rows = enumerate(options["rows"], 1)
            fields["rows"] = [_row(number, text, options["reply"]) for number, text in rows]
            if options["file"]:
                fields["text"] = read_file(options["file"])
            answer = solve_any(read_query(fields))
        for row, line, text in answer.query.paste.doubts:
            what = f"row {row}" if row else "how every row is read"
            self.stderr.write(f"Line {line} was not understood, and may change {what}: {text!r}")
        if options["notation"] and not options["file"]:
            self.stderr.write("--notation has no effect without --file.")
        elif options["notation"] and answer.query.rules.reply is not Told.BOTH:
            self.stderr.write("--notation has no effect on a reply of one number.")
        if isinstance(answer, LongAnswer) and options["strategy"] != Strategy.MINIMAX:
            self.stderr.write(
                "--strategy has no effect on a long puzzle, which gets no suggestion."
            )
        lists_codes = options["limit"] is not None or options["offset"] > 0
        if options["json"]:
            self.stdout.write(json.dumps(answer.as_json()))
        else:
            self.stdout.write("\n".join([*_account(answer.query), *_report(answer, lists_codes)]))


def _row(number: int, text: str, reply: str) -> dict[str, object]:
    names, form = [reply], "GUESS=COUNT, like 1122=1"
    if reply == Told.BOTH:
        names, form = ["bulls", "cows"], "GUESS=BULLS,COWS, like 1122=0,1"
    guess, is_split, counts = as_code(text).partition("=")
    if not is_split or counts.count(",") != len(names) - 1:
        raise BadInput("bad_field", f"Row {number}: write {text!r} as {form}.")
    return {
        "guess": guess,
        **dict(zip(names, map(as_number_or_text, counts.split(",")), strict=True)),
    }


def _in_words(rules: Rules, reply: Reply) -> str:
    return "  ".join(f"{name} {count}" for name, count in written(rules, reply).items())


def _account(query: Query) -> Iterator[str]:
    paste = query.paste
    for line, text in paste.skipped:
        yield f"{'Followed' if line in paste.followed else 'Skipped'} line {line}: {text!r}"
    for symbol, colour in paste.recoloured.items():
        yield f"Read {colour} as {symbol}."
    if paste.notation:
        yield f"Read as {paste.notation}: {meaning_of(paste.notation)}"
    yield f"{query.rules.total:,} codes in all."


def _report(answer: Answer | LongAnswer, lists_codes: bool) -> Iterator[str]:
    if isinstance(answer, LongAnswer):
        for number, row in enumerate(answer.query.rows, 1):
            yield f"{number:>3}. {row.guess}  {_in_words(answer.query.rules, row.reply)}"
        if answer.remaining == 0:
            yield "No code fits every row."
            return
        yield from answer.codes
        others = "No other fits." if answer.found.is_all else "Others may fit."
        yield f"{len(answer.found.codes):,} found. {others}"
        return
    position = answer.position
    for number, (row, left) in enumerate(zip(position.rows, position.counts, strict=True), 1):
        yield f"{number:>3}. {row.guess}  {_in_words(position.rules, row.reply)}  {left:,} left"
    if position.solved:
        yield f"Solved: the code is {position.codes()[0]}."
    elif answer.advice:
        if lists_codes or position.remaining <= CODES_SHOWN:
            yield f"Still possible: {' '.join(answer.codes)}"
        yield f"Next guess: {_describe(answer.advice.best)}"
        for other in answer.advice.alternatives:
            yield f"Or: {_describe(other)}"
    else:
        yield f"Nothing fits after row {answer.emptied_by}."
        for repair in answer.findings.repairs:
            reply = _in_words(position.rules, repair.reply)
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
