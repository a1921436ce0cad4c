"""Clears what challenges leave behind."""

from datetime import datetime

from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.challenges.models import Attempt, Challenge, Member
from games.models import Board


def purge_unused(before: datetime) -> None:
    """Old members with no game, old challenges with neither setter nor game, and spent codes."""
    played = Board.objects.filter(
        player=OuterRef("player"),
        challenge_attempt__round__challenge=OuterRef("challenge"),
    )
    Member.objects.filter(~Exists(played), is_removed=False, joined_at__lt=before).delete()
    attempts = Attempt.objects.filter(round__challenge=OuterRef("token"))
    Challenge.objects.filter(~Exists(attempts), setter=None, created_at__lt=before).delete()
    spent = Challenge.objects.filter(short_code__isnull=False, short_code_until__lt=timezone.now())
    spent.update(short_code=None)
