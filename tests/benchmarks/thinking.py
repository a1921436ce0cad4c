"""The CPU's move at each level, and the review of a 12-guess game of 5 digits."""

from random import Random

from tests.benchmarks.measure import report, timed, use_django


def main():
    use_django()
    from django.test import RequestFactory

    from games.logic.cpu import Level, next_guess, play_alone
    from games.variants import Variant
    from games.views.review import Played, review_page
    from solver.engine.rules import row_for
    from solver.engine.warm import warm_up

    warm_up()
    rules, random = Variant.FIVE.rules, Random(1)
    for level in Level:
        games = [play_alone(rules, level, rules.draw(random), random) for _ in range(50)]
        turns = [rows[:turn] for rows in games for turn in range(len(rows))]
        report(
            f"the {level} CPU", [timed(next_guess, rules, level, rows, random) for rows in turns]
        )

    def review_one():
        secret = rules.draw(random)
        rows = tuple(row_for(secret, rules.draw(random)) for _ in range(12))
        review_page(
            RequestFactory().get("/", headers={"Host": "localhost"}),
            Variant.FIVE,
            secret,
            [Played("You", rows)],
        )

    report("a review, page included", [timed(review_one) for _ in range(50)])


if __name__ == "__main__":
    main()
