"""One suggestion with its alternatives, on one core, with no cache and no time limit."""

from random import Random

from tests.benchmarks.measure import report, timed, use_django

use_django()

from solver.engine.position import Position  # noqa: E402
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Rules, row_for  # noqa: E402
from solver.engine.suggest import suggest  # noqa: E402
from solver.engine.warm import warm_up  # noqa: E402


def good(position, _random):
    return suggest(position).best.guess


def at_random(position, random):
    return position.rules.draw(random)


def poor(position, random):
    """Two or three symbols, one of them filling most places."""
    rules = position.rules
    return "".join(random.choices(random.sample(rules.alphabet, 3), [6, 2, 1], k=rules.length))


def positions(rules, play, count):
    """Unsolved positions after one to four guesses."""
    random = Random(play.__name__)
    for number in range(count):
        secret, position = rules.draw(random), Position.of(rules)
        for _ in range(1 + number % 4):
            if (guess := play(position, random)) != secret:
                position = position.after(row_for(secret, guess))
        yield position


def main():
    warm_up()
    for name, rules in [
        ("classic", CLASSIC),
        ("Bulls and Cows", BULLS_AND_COWS),
        ("6 pegs of 10", Rules(10, 6, True)),
    ]:
        seconds = [timed(suggest, Position.of(rules))]
        for play in (good, at_random, poor):
            for position in positions(rules, play, 120):
                seconds.append(timed(lambda p=position: suggest(Position.of(p.rules, p.rows))))
        report(name, seconds)


if __name__ == "__main__":
    main()
