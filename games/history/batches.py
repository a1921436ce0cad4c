"""Long work is done a little at a time, so that it holds neither the database nor much memory."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
BATCH = 200


def in_batches(ids: Iterable[T]) -> Iterator[list[T]]:
    """Reads the ids once, at the start, so that no query stays open between batches."""
    remaining = iter(list(ids))
    while batch := list(islice(remaining, BATCH)):
        yield batch
