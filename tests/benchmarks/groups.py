"""A group of 200 who have each played every daily for a year, and done a piece of work each week.

python -m tests.benchmarks.groups [--postgresql]
"""

import argparse
import sys
from contextlib import ExitStack
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.measure import report
from tests.support import services
from tests.support.pages import Table
from tests.support.seat import Seat
from tests.support.server import Server

VISITS, MOST_SECONDS = 30, 0.2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true")
    with ExitStack() as stack:
        server = Server(stack.enter_context(TemporaryDirectory()))
        if parser.parse_args().postgresql:
            server.env["DATABASE_URL"] = stack.enter_context(services.Postgres()).url
        owner = Seat(stack.enter_context(server).url)
        made = owner.post("/groups/", group="School", name="Owner")
        home = made.headers["Location"].removesuffix("manage/")
        fill = f"from tests.support import large_group; large_group.fill({home.split('/')[2]!r})"
        done = server.manage("shell", "--command", fill, patience=900)
        assert done.returncode == 0, done.stderr
        for length, guess in ((3, "012"), (4, "0123"), (5, "01234")):
            puzzle = f"/daily/{done.stdout.split()[-1]}/{length}/"
            owner.post(puzzle, action="guess", turn=1, code=guess)
            owner.post(puzzle, action="give_up", board=Table(puzzle, owner.http)["board-id"])
        pages = {
            "The group's page": home,
            "With the month's standings": f"{home}?month=",
            "The table of work": f"{home}work/",
            "The members": f"{home}members/",
            "The daily's end card": "/daily/",
            "The CSV of all work": f"{home}work/results.csv",
        }
        seconds = {
            name: [
                owner.http.get(page).raise_for_status().elapsed.total_seconds()
                for _ in range(VISITS)
            ]
            for name, page in pages.items()
        }
        assert owner.http.get(home).text.count("<tr") > 400, "The tables are not full."
    for name, times in seconds.items():
        report(name, times)
    return "It is too slow." if median(seconds["The group's page"]) > MOST_SECONDS else None


if __name__ == "__main__":
    sys.exit(main())
