"""Clears what guests have left behind. A finished game, and so a streak, is never touched."""

from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef

from games.dashboard.models import note_changes
from games.history.batches import in_batches, lock_idle, of_idle_players
from games.history.deletion import erase
from games.logic.game import Seating
from games.models import Board, Game, StoredMove
from games.players.models import Player
from games.registry import all_modes


def purge_abandoned(before: datetime) -> int:
    """Clears guests' unfinished games that were last touched before `before`. Returns how many."""
    touched = Board.objects.filter(game=OuterRef("game"), touched_at__gte=before)
    abandoned = (
        Board.objects.open()
        .filter(~Exists(touched), player__browser__isnull=False, touched_at__lt=before)
        .exclude(game__seating=Seating.ONLINE)
    )
    in_figures = [mode.name for mode in all_modes() if mode.counts_unfinished]
    purged = 0
    # Sorted by game id, so that each batch rewrites few pages of each index.
    for batch in in_batches(abandoned.order_by("game_id").values_list("id", "player")):
        with transaction.atomic():
            # Lock the players and then check again, in case a game has just been resumed.
            boards = abandoned.filter(id__in=of_idle_players(batch))
            games = dict(boards.values_list("game", "mode"))
            kept = {game for game, mode in games.items() if mode in in_figures}
            note_changes(Board.objects.filter(game__in=kept).values_list("day", flat=True))
            Board.objects.filter(game__in=kept).disown()
            StoredMove.objects.filter(game__in=kept).delete()
            Game.objects.filter(id__in=games.keys() - kept).delete()
        purged += len(games)
    return purged


def purge_players() -> None:
    """Deletes guests who own nothing, and finishes account deletions that were interrupted."""
    for player in Player.objects.filter(user=None, browser=None):
        erase(player)
    empty = Player.objects.filter(~Exists(Board.objects.filter(player=OuterRef("id"))), user=None)
    for mode in all_modes():
        if (owners := mode.owners()) is not None:
            # With `id__in` in place of `Exists`, every batch would list all the owners again.
            empty = empty.filter(~Exists(owners.filter(id=OuterRef("id"))))
    for ids in in_batches(empty.values_list("id", flat=True)):
        with transaction.atomic():
            # Lock the players and then check again, in case one is starting a game just now.
            empty.filter(id__in=lock_idle(ids)).delete()
