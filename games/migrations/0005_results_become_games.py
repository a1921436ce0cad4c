"""A result whose moves were not kept becomes a game without moves, and stays in the statistics."""

import uuid
from collections.abc import Iterator
from datetime import datetime, time, timedelta, timezone
from itertools import islice
from typing import Any

from django.db import migrations

BATCH = 2000
JAPAN = timezone(timedelta(hours=9))
# The outcomes that the two seats of one round could have.
PAIRS = {
    frozenset(pair.split())
    for pair in (
        "won lost",
        "draw",
        "lost",
        "void",
        "abandoned",
        "abandoned void",
        "abandoned lost",
        "lost void",
    )
}


def _read(model: Any) -> Iterator[Any]:
    last = 0
    while batch := list(model.objects.filter(board=None, id__gt=last).order_by("id")[:BATCH]):
        yield from batch
        last = batch[-1].id


def _are_one_round(a: Any, b: Any) -> bool:
    """A round's two results were written together, and nothing else links them."""
    return (
        a.mode == b.mode == "online"
        and (a.id + 1, a.variant, a.day) == (b.id, b.variant, b.day)
        and abs(a.guesses - b.guesses) <= 1
        and frozenset([a.outcome, b.outcome]) in PAIRS
    )


def _by_game(results: Iterator[Any]) -> Iterator[list[Any]]:
    held: list[Any] = []
    for result in results:
        if len(held) == 1 and _are_one_round(held[0], result):
            held.append(result)
            continue
        if held:
            yield held
        held = [result]
    if held:
        yield held


def fill(apps: Any, schema_editor: Any) -> None:
    Game, Board, Result = (apps.get_model("games", name) for name in ("Game", "Board", "Result"))
    Board._meta.get_field("touched_at").auto_now = False
    found = _by_game(_read(Result))
    while batch := list(islice(found, BATCH)):
        games, boards = [], []
        for results in batch:
            first, is_online = results[0], results[0].mode == "online"
            at = datetime.combine(first.day, time(), JAPAN)
            # In rising order, which keeps the indexes quick to fill.
            game_id = uuid.UUID(int=first.id << 80 | uuid.uuid4().int >> 48)
            common = {"mode": first.mode, "setup": first.variant}
            seating = "online" if is_online else "alone"
            games.append(
                Game(
                    id=game_id,
                    **common,
                    seating=seating,
                    level=first.level,
                    limit=100,
                    reason="unknown",
                    ended_at=at,
                )
            )
            common |= {"game_id": game_id, "day": first.day, "started_at": at, "touched_at": at}
            for side in range(1 + is_online):
                own = {"counts": False}
                if side < len(results):
                    names = ("player_id", "outcome", "solved", "guesses", "hints")
                    own = {name: getattr(results[side], name) for name in names}
                boards.append(
                    Board(id=uuid.UUID(int=game_id.int ^ side), side=side, **common, **own)
                )
        Game.objects.bulk_create(games)
        Board.objects.bulk_create(boards)


class Migration(migrations.Migration):
    dependencies = [("games", "0004_drop_guess_and_duel")]

    operations = [migrations.RunPython(fill)]
