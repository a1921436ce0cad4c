"""Splits long work into batches, so that it neither blocks the database nor fills memory."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from games.players.models import Player

T = TypeVar("T")
BATCH = 200


def batched(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, BATCH)):
        yield batch


def in_batches(ids: Iterable[T]) -> Iterator[list[T]]:
    """Reads the ids once, at the start, so that no query stays open between batches."""
    return batched(list(ids))


def lock_idle(players: Iterable[int]) -> list[int]:
    """Locks these players, skipping any who are locked already. Returns the ids it locked."""
    idle = Player.objects.select_for_update(skip_locked=True).filter(id__in=players)
    return list(idle.values_list("id", flat=True))


def of_idle_players(rows: Sequence[tuple[T, int | None]]) -> list[T]:
    """Takes (id, player id) pairs and locks the idle players. Returns the ids paired with them."""
    idle = set(lock_idle([player for _id, player in rows if player]))
    return [id_ for id_, player in rows if player in idle]
