"""Builds a book. The positions after an opening guess are searched in separate processes."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from solver.engine.book import Book, entries_of
from solver.engine.optimal import ANY_NUMBER, Search
from solver.engine.position import Position
from solver.engine.rules import Code, Row, Rules


def build(
    rules: Rules,
    width: int,
    most: int = ANY_NUMBER,
    opening: Code | None = None,
    processes: int = 1,
    progress: Callable[[int], object] = lambda secrets: None,
) -> Book | None:
    """The best book found, or None if no book finds every secret within `most` guesses."""
    Search(Position.of(Rules(3, 3, True)), 1).run()  # Loads the kernels once, for every process.
    start = Position.of(rules)
    every = Search(start, width).openings()
    openings: Sequence[Code] = [opening] if opening else every[:width]
    is_exhaustive = most == ANY_NUMBER and len(openings) == len(every)
    books = []
    with ProcessPoolExecutor(processes) as pool:
        for guess in openings:
            sizes = start.split(guess)
            replies = sorted(sizes, key=sizes.__getitem__, reverse=True)
            rows = [Row(guess, *reply) for reply in replies if reply.bulls < rules.length]
            parts = []
            for row, part in zip(
                rows, pool.map(partial(_search, rules, width, most), rows), strict=True
            ):
                parts.append(part)
                progress(sizes[row.reply])
            is_exhaustive &= all(was_exhaustive for *_, was_exhaustive in parts)
            if all(total for total, *_ in parts):
                entries = {"": (guess, rules.total + sum(total for total, *_ in parts))}
                books.append(entries | {k: v for _, part, _ in parts for k, v in part.items()})
    if not books:
        return None
    best = min(books, key=lambda entries: entries[""][1])
    return Book(rules, dict(sorted(best.items())), is_exhaustive)


def _search(
    rules: Rules, width: int, most: int, row: Row
) -> tuple[int, dict[str, tuple[Code, int]], bool]:
    """Search the position after one row.

    Returns the total (0 if no strategy was found), the book entries, and whether the search was
    exhaustive.
    """
    search = Search(Position.of(rules, [row]), width, most - 1)
    found = search.run()
    entries = entries_of(search) if found and search.start.remaining > 2 else {}
    return found[1] if found else 0, entries, search.is_exhaustive
