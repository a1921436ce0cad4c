"""A Hint, the CPU's move and a review, with their pages, at 30,240 codes and at a million."""

from collections import defaultdict
from itertools import product
from random import Random

from tests.benchmarks.measure import report, scratch_folder, timed, use_django


def main(folder):
    use_django(folder)
    from django.core.management import call_command
    from django.test import Client

    from solver.engine.position import Position
    from solver.engine.rules import Row, Rules
    from solver.engine.warm import warm_up
    from tests.support.pages import Table

    warm_up()
    call_command("migrate", verbosity=0)
    random = Random(1)

    def table_at(address):
        return Table(address, Client(headers={"Host": "localhost"}))

    for rules in (Rules(10, 5, False), Rules(10, 6, True)):
        query = f"symbols=10&length={rules.length}&repeats={rules.repeats:d}"
        print(f"{rules.total} codes, listed once in {1000 * timed(Position.of, rules):.0f} ms")
        hints, reviews, moves = [], [], defaultdict(list)
        for _ in range(20):
            table = table_at(f"/?{query}")
            for _ in range(12):
                hints.append(timed(table.guess(rules.draw(random)).send, "hint"))
            reviews.append(
                timed(table.client.get, f"/review/{table.send('give_up')['board-id']}/?analysis")
            )
        for level, strict in [*product(("easy", "normal", "hard"), (0, 1))] * 10:
            table = table_at(f"/cpu/?{query}&strict={strict}")
            table.send("secret", rules.draw(random), level=level)
            while not table["result"]:
                (code,) = Position.of(rules, map(Row._make, table.rows())).codes(limit=1)
                moves[level].append(timed(table.guess, code))
        report("a Hint", hints)
        report("the review of 12 guesses", reviews)
        for level, seconds in moves.items():
            report(f"a turn with the {level} CPU", seconds)


if __name__ == "__main__":
    with scratch_folder() as scratch:
        main(scratch)
