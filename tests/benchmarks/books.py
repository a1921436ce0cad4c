"""Builds the book for 4 digits with this checkout and with another commit, in one run.

python -m tests.benchmarks.books [COMMIT]
"""

import sys
import tempfile
import time

from tests.support.server import RELEASES, ROOT, Server, check_out


def build(root, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        site = Server(folder)
        site.root, start = root, time.perf_counter()
        done = site.manage(
            "build_book", *arguments, "--output", f"{folder}/book.json", patience=900
        )
        assert done.returncode == 0, done.stderr
        return time.perf_counter() - start, done.stdout.partition(",")[0]


def main(commit=RELEASES[2]):
    seconds = []
    for name, root in ((commit, check_out(commit)), ("this checkout", ROOT)):
        build(root, "--symbols", "3", "--length", "3")  # So that compiling is not timed.
        took, total = build(root, "--symbols", "10", "--no-repeats", "--width", "0", "--most", "7")
        seconds.append(took)
        print(f"{name}: {took:.1f} s, {total}", flush=True)
    print(f"{seconds[0] / seconds[1]:.1f} times as fast")


if __name__ == "__main__":
    main(*sys.argv[1:])
