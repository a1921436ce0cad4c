"""Clears what guests have left behind. A result, and so a streak, is never touched."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q

from games.models import Board, Duel
from games.players.models import Player

BATCH = 500


def purge_abandoned(before: datetime) -> int:
    """Unfinished games of guests that nobody has touched since `before`. Returns how many."""
    abandoned = Board.objects.filter(
        Q(duel_as_first=None) | Q(duel_as_first__second__touched_at__lt=before),
        player__user=None,
        touched_at__lt=before,
        result=None,
        duel_as_second=None,
    )
    purged = 0
    # In batches, so that no player waits long for the database.
    while ids := list(abandoned.values_list("id", flat=True)[:BATCH]):
        with transaction.atomic():
            seconds = list(Duel.objects.filter(first__in=ids).values_list("second", flat=True))
            Board.objects.filter(id__in=ids + seconds).delete()
        purged += len(ids)

    owns_nothing = {relation.name: None for relation in Player._meta.related_objects}
    empty = Player.objects.filter(user=None, **owns_nothing)
    while players := list(empty.values_list("id", flat=True)[:BATCH]):
        with transaction.atomic():
            # Locked and then checked again, in case one of them is starting a game just now.
            locked = list(Player.objects.select_for_update().filter(id__in=players))
            empty.filter(id__in=[player.pk for player in locked]).delete()
    return purged
