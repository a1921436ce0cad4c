"""Deleting an account. Nothing of its owner's stays, and other people keep their own games."""

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction

from games.dashboard.models import note_changes
from games.history.batches import in_batches
from games.models import Board, Game
from games.players.models import Player, User
from games.registry import all_modes


def delete_account(user: User) -> None:
    with transaction.atomic():
        player, _created = Player.objects.select_for_update(no_key=True).get_or_create(user=user)
        for mode in all_modes():
            mode.forget(player)
        player.nickname = None
        player.user = None  # If the deletion is interrupted from here on, the purge finishes it.
        player.save()
        account = ContentType.objects.get_for_model(User)
        LogEntry.objects.filter(content_type=account, object_id=str(user.pk)).delete()
        user.delete()
    erase(player)


def erase(player: Player) -> None:
    """Deletes a player and their games. A game shared with another player stays, disowned.

    The work is done in batches, so that nobody else waits long for the database.
    """
    for games in map(set, in_batches(player.boards.values_list("game", flat=True))):
        with transaction.atomic():
            others = Board.objects.filter(game__in=games, player__isnull=False)
            shared = set(others.exclude(player=player).values_list("game", flat=True))
            kept = Board.objects.filter(game__in=shared, player=player)
            note_changes(kept.values_list("day", flat=True))
            kept.disown()
            Game.objects.filter(id__in=games - shared).delete()
    player.delete()
