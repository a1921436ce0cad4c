import json
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError

from solver.engine.deduction import Level, Step
from solver.engine.refusals import NoSuchRiddle
from solver.engine.riddles import Riddle, make_riddles
from solver.management.options import add_rules, refusing, usual_rules
from solver.reasoning import NO_SUCH_RIDDLE, Teller, clue_in_words

MOST = 10_000


class Command(BaseCommand):
    help = "Make riddles, each with its answer and the reasoning."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_rules(parser)
        parser.add_argument("--level", choices=[level.value for level in Level], default="easy")
        parser.add_argument("--count", type=int, default=1)
        parser.add_argument("--seed", type=int, help="the same seed gives the same riddles")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, level: str, count: int, seed: int | None, **options: Any) -> None:
        if not 1 <= count <= MOST:
            raise CommandError(f"--count must be from 1 to {MOST}.", returncode=2)
        with refusing():
            rules = usual_rules(options)
        try:
            riddles = make_riddles(rules, Level(level), count, Random(seed))
        except NoSuchRiddle:
            raise CommandError(str(NO_SUCH_RIDDLE), returncode=2) from None
        if options["json"]:
            self.stdout.write(json.dumps([_as_data(riddle) for riddle in riddles]))
        else:
            self.stdout.write("\n\n".join(map(_as_text, riddles)))


def _as_data(riddle: Riddle) -> dict[str, Any]:
    teller = Teller(riddle.rows)
    return {
        "rows": [row._asdict() for row in riddle.rows],
        "answer": riddle.answer,
        "steps": [_step_as_data(step, teller) for step in riddle.steps],
    }


def _step_as_data(step: Step, teller: Teller) -> dict[str, Any]:
    return {
        "kind": step.kind,
        "clues": step.clues,
        "marks": [{"symbol": m.symbol, "place": m.place, "in": m.is_in} for m in step.marks],
        "text": " ".join(teller.tell(step)),
    }


def _as_text(riddle: Riddle) -> str:
    teller = Teller(riddle.rows)
    clues = (f"{n}. {row.guess}  {clue_in_words(row)}" for n, row in enumerate(riddle.rows, 1))
    steps = (f"  - {' '.join(teller.tell(step))}" for step in riddle.steps)
    return "\n".join([*clues, f"Answer: {riddle.answer}", *steps])
