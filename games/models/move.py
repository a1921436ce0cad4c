import json
from functools import lru_cache
from typing import Any, get_args
from uuid import UUID

from django.db import connection, models
from django.utils import timezone

from games.logic.duel import Side
from games.logic.moves import Logged

KINDS: dict[str, type[Logged]] = {kind.__name__.lower(): kind for kind in get_args(Logged)}


def read_move(kind: str, side: int | None, fields: dict[str, Any]) -> Logged:
    return KINDS[kind](**(fields if side is None else fields | {"side": Side(side)}))


class StoredMove(models.Model):
    """A logged move. It holds nothing that must be hidden from either player."""

    game = models.ForeignKey("games.Game", models.CASCADE, related_name="moves", db_index=False)
    side = models.PositiveSmallIntegerField(null=True)
    kind = models.CharField(max_length=8)
    turn = models.PositiveSmallIntegerField()
    fields = models.JSONField()
    made_at = models.DateTimeField(default=timezone.now, null=True)  # Version 1.0 kept no times.

    class Meta:
        db_table = "games_move"
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["game", "side", "kind", "turn"], name="move_once")
        ]

    def __str__(self) -> str:
        return f"{self.kind} by side {self.side}"

    @staticmethod
    def columns_of(move: Logged) -> dict[str, Any]:
        fields = dict(vars(move))
        side, kind = fields.pop("side", None), type(move).__name__.lower()
        return {"side": side, "kind": kind, "turn": fields.get("turn", 0), "fields": fields}

    def read(self) -> Logged:
        return read_move(self.kind, self.side, self.fields)


def moves_of(game: UUID) -> tuple[Logged, ...]:
    query = "SELECT kind, side, CAST(fields AS text) FROM games_move WHERE game_id = %s ORDER BY id"
    with connection.cursor() as cursor:
        cursor.execute(query, [game.hex])
        return tuple(_read_stored(*row) for row in cursor.fetchall())


@lru_cache(maxsize=32_768)
def _read_stored(kind: str, side: int | None, fields: str) -> Logged:
    """Cached, because every move reads the whole game, and the earlier moves were just parsed."""
    return read_move(kind, side, json.loads(fields))
