"""Clears what challenges leave behind."""

from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.groups.models import Group, Member
from games.history.batches import in_batches, of_idle_players
from games.models import Board
from games.modes.challenges.models import Attempt, Challenge
from games.modes.challenges.running import stop_all


def stop_leftovers() -> None:
    """Stops any game that is still open in a round that has ended. A crash can leave these."""
    stop_all(Board.objects.filter(challenge_attempt__round__has_ended=True))


def purge_unused(before: datetime) -> None:
    """Deletes unused members and challenges from before this time, and expired short codes.

    A member of an ordinary challenge is unused if they have no game in it and were not removed. A
    challenge is unused if it has neither a setter nor a game.
    """
    played = Board.objects.filter(
        player=OuterRef("player"),
        challenge_attempt__round__challenge__group=OuterRef("group"),
    )
    unused = Member.objects.present().filter(~Exists(played), group__name="", joined_at__lt=before)
    for batch in in_batches(unused.values_list("id", "player")):
        with transaction.atomic():
            # Lock the members as well as their players. A setter who is removing a member or hiding
            # a name locks only the member's row.
            idle = unused.select_for_update(skip_locked=True).filter(id__in=of_idle_players(batch))
            Member.objects.filter(id__in=list(idle.values_list("id", flat=True))).delete()
    attempts = Attempt.objects.filter(round__challenge=OuterRef("token"))
    unplayed = Challenge.objects.filter(~Exists(attempts), setter=None, created_at__lt=before)
    Group.objects.filter(name="", challenges__in=unplayed).delete()
    spent = Group.objects.filter(short_code__isnull=False, short_code_until__lt=timezone.now())
    spent.update(short_code=None)
