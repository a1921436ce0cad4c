import json
from functools import lru_cache
from typing import Any, get_args
from uuid import UUID

from django.db import models
from django.db.models.functions import Cast
from django.utils import timezone

from config.prepared import Given, Prepared
from games.logic.duel import Side
from games.logic.moves import Logged

KINDS: dict[str, type[Logged]] = {kind.__name__.lower(): kind for kind in get_args(Logged)}


def read_move(kind: str, side: int | None, fields: dict[str, Any]) -> Logged:
    return KINDS[kind](**(fields if side is None else fields | {"side": Side(side)}))


class Move(models.Model):
    """One stored move. It holds nothing that either player may not see."""

    game = models.ForeignKey("games.Game", models.CASCADE, related_name="moves", db_index=False)
    side = models.PositiveSmallIntegerField(null=True)
    kind = models.CharField(max_length=8)
    turn = models.PositiveSmallIntegerField()
    fields = models.JSONField()
    made_at = models.DateTimeField(default=timezone.now, null=True)  # Version 1.0 kept no times.

    class Meta:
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


@Prepared
def _stored() -> "models.QuerySet[Move, tuple[str, int | None, str]]":
    as_text = Cast("fields", models.TextField())
    return Move.objects.filter(game=Given(Move, "game")).values_list("kind", "side", as_text)


def moves_of(game: UUID) -> tuple[Logged, ...]:
    return tuple(_read_stored(*row) for row in _stored(game=game))


@lru_cache(maxsize=32_768)
def _read_stored(kind: str, side: int | None, fields: str) -> Logged:
    """A game is read at every move, and all but its last move were read just before."""
    return read_move(kind, side, json.loads(fields))
