"""Exports all that is stored about an account, except secrets that its owner may not know yet."""

import gc
from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.core.serializers.json import DjangoJSONEncoder

from games.history.batches import batched, in_batches
from games.logic.duel import Side
from games.models import Board, Game, prefetch_record
from games.players.models import Player, User
from games.registry import all_modes
from games.setups.presets import name_of
from games.views.display import table_of


def export(user: User) -> dict[str, Any]:
    """The account's data. The long lists are iterators, which read a batch at a time."""
    player, _created = Player.objects.get_or_create(user=user)
    for mode in all_modes():
        mode.catch_up(player)
    data = {
        "name": user.username,
        "nickname": player.nickname,
        "email": user.email,
        "joined": user.date_joined,
        "results": _results(player),
        "boards": _boards(player),
    }
    for mode in all_modes():
        data |= mode.export(player)
    return data


def as_json(data: dict[str, Any]) -> Iterator[str]:
    """Yields the JSON in pieces, for streaming. Each item of a list gets its own line."""
    encode = DjangoJSONEncoder().encode
    for index, (key, value) in enumerate(data.items()):
        yield f"{',' if index else '{'}\n{encode(key)}: "
        if not isinstance(value, Iterator | list):
            yield encode(value)
            continue
        yield "["
        for number, batch in enumerate(batched(value)):
            yield ("," if number else "") + ",".join(f"\n {encode(item)}" for item in batch)
        yield "]"
    yield "\n}\n"


def _results(player: Player) -> Iterator[dict[str, Any]]:
    results = player.boards.results().order_by("game__ended_at").values_list("id", flat=True)
    for batch in in_batches(results):
        boards = Board.objects.select_related("game").in_bulk(batch)
        yield from (_result(boards[id_]) for id_ in batch if id_ in boards)


def _boards(player: Player) -> Iterator[dict[str, Any]]:
    ids = dict.fromkeys(player.boards.order_by("started_at").values_list("game", flat=True))
    for batch in in_batches(ids):
        yield from _boards_in(batch, player)
        # Games and boards refer to each other, so only the garbage collector can free a batch. The
        # server is set to run the collector seldom.
        gc.collect(1)


def _boards_in(ids: list[UUID], player: Player) -> list[dict[str, Any]]:
    hidden = {game for mode in all_modes() for game in mode.hidden_games(player)}
    games = Game.objects.prefetch_related(*prefetch_record()).in_bulk(ids)
    return [
        _board(game, board, is_hidden=game.id in hidden)
        for game in filter(None, map(games.get, ids))
        for board in game.boards_of(player)
        if board.secret or board.outcome
    ]


def _result(board: Board) -> dict[str, Any]:
    return {
        "mode": board.mode,
        "variant": name_of(board.setup),
        "level": board.game.level,
        **{name: getattr(board, name) for name in ("outcome", "solved", "guesses", "hints", "day")},
    }


def _board(game: Game, board: Board, *, is_hidden: bool) -> dict[str, Any]:
    mine = table_of(game, Side(board.side)).mine
    return {
        "mode": board.mode,
        "variant": name_of(board.setup),
        "started": board.started_at,
        "ended": game.ended_at,
        "ending": game.reason or None,
        "outcome": board.outcome or None,
        "rows": [] if is_hidden else [row._asdict() for row in mine.rows],
        **({"clues": [row._asdict() for row in game.given]} if game.clues else {}),
        "notes": {} if is_hidden else board.notes,
        "hints": board.hints,
        "secret": None if is_hidden else mine.secret,
    }
