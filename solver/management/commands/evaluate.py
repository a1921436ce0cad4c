import json
import os
import time
from argparse import ArgumentParser
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from solver.answers.errors import worded
from solver.answers.query import read_rules
from solver.engine.evaluate import Evaluation, check_size, evaluate, tree_of
from solver.engine.refusals import Refusal
from solver.engine.rules import Rules
from solver.engine.strategies import Strategy
from solver.engine.trees import Tree, play
from solver.engine.warm import TINY, warm_up_for
from solver.management.files import read_file
from solver.management.options import add_other_rules, add_strategy, refusing, rule_fields

MOST_THREADS = 1024
LARGEST_TREE = 200 << 20  # Bytes.


class Command(BaseCommand):
    help = "Play a strategy against every secret."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_other_rules(parser)
        add_strategy(parser)
        parser.set_defaults(strategy=None)  # So that `handle` can tell whether it was given.
        parser.add_argument("--opening", metavar="CODE", help="in place of the strategy's own")
        parser.add_argument("--threads", type=int, help="one for each core, by default")
        parser.add_argument("--json", action="store_true")
        trees = parser.add_mutually_exclusive_group()
        trees.add_argument("--tree", metavar="FILE", help="write the strategy, as JSON or .dot")
        trees.add_argument(
            "--play", metavar="FILE", help="check such a tree, in place of a strategy"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        threads = (os.cpu_count() or 1) if options["threads"] is None else options["threads"]
        if not 1 <= threads <= MOST_THREADS:
            raise CommandError(f"--threads must be from 1 to {MOST_THREADS}.", returncode=2)
        if options["play"] and (options["opening"] or options["strategy"]):
            raise CommandError(
                "With --play, the tree is the strategy and has its opening.", returncode=2
            )
        if options["tree"] in ("", "-") or options["play"] == "":
            raise CommandError("Give the name of the tree's file.", returncode=2)
        options["strategy"] = options["strategy"] or Strategy.MINIMAX
        with refusing(), worded():
            rules = read_rules(rule_fields(options))
            check_size(rules)
            if options["opening"] is not None:
                options["opening"] = rules.spell(options["opening"])
                with worded("--opening"):
                    rules.check_symbols(options["opening"])
            is_shared = rules.is_usual and not (options["tree"] or options["play"])
            if options["threads"] not in (None, 1) and not is_shared:
                self.stderr.write("--threads has no effect on a tree, or on the other games.")
            if not options["play"]:
                warm_up_for(rules, searches=options["strategy"] == Strategy.FEWEST)
                evaluate(TINY, Strategy.MINIMAX)
            start = time.perf_counter()
            result = (
                self._play(rules, options["play"])
                if options["play"]
                else _evaluation(rules, threads, options)
            )
        figures = {
            "opening": result.opening,
            "total": result.total,
            "mean": round(result.mean, 4),
            "most": result.most,
            "histogram": result.histogram,
            "seconds": round(time.perf_counter() - start, 4),
        }
        lines = (f"{name:<10} {value}" for name, value in figures.items())
        self.stdout.write(json.dumps(figures) if options["json"] else "\n".join(lines))

    def _play(self, rules: Rules, name: str) -> Evaluation:
        tree = Tree.read(read_file(name, LARGEST_TREE))
        result = Evaluation(tree.guess, play(rules, tree))
        for guess in tree.guesses():
            try:
                rules.check(rules.spell(guess))
            except Refusal:
                # A tree that plays such guesses may beat the best total of a game that forbids
                # them.
                self.stderr.write(f"This tree guesses {guess!r}, which could not be the secret.")
                break
        return result


def _evaluation(rules: Rules, threads: int, options: Mapping[str, Any]) -> Evaluation:
    strategy, opening, seconds = (
        options["strategy"],
        options["opening"],
        settings.SUGGESTION_SECONDS,
    )
    with tqdm(total=rules.total, unit=" secrets", leave=False, disable=None) as bar:
        if not options["tree"]:
            return evaluate(rules, strategy, opening, threads, bar.update, seconds)
        file = Path(options["tree"])
        with _writing(file):
            if not file.parent.is_dir() or file.is_dir():
                raise CommandError(f"Cannot write a file at {file}.", returncode=2)
        tree = tree_of(rules, strategy, opening, bar.update, seconds)
    is_dot = file.suffix.lower() in (".dot", ".gv")
    with _writing(file):
        file.write_text(tree.as_dot() if is_dot else tree.as_json(), "utf-8")
    return Evaluation(tree.guess, play(rules, tree))


@contextmanager
def _writing(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"Cannot write {file}: {error.strerror}.", returncode=2) from None
