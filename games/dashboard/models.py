from collections.abc import Iterable
from datetime import date
from typing import Any

from django.db import models
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils import timezone

from games.days import today
from games.models import Board


class Tally(models.Model):
    """The stored figures of a past day. A tally with no figures marks that day as changed."""

    day = models.DateField(db_index=True)
    modes = models.JSONField(default=list)  # The names of the modes that existed at the count.
    figures = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"tally of {self.day}"


class Chore(models.Model):
    """When one of the site's regular jobs was last done, by the server or by its command."""

    ROLLOVER, PURGE, BACKUP = "rollover", "purge", "backup"

    name = models.CharField(primary_key=True, max_length=10)
    done_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


def note_done(chore: str) -> None:
    Chore.objects.update_or_create(name=chore, defaults={"done_at": timezone.now()})


def note_changes(days: Iterable[date]) -> None:
    """Marks past days as changed, so that the dashboard counts them again.

    `update()` sends no signal. So call this in the same transaction as any `update()` of boards
    that affects the figures.
    """
    Tally.objects.bulk_create([Tally(day=day) for day in set(days) if day < today()])


@receiver([post_save, post_delete], sender=Board)
def _note_change(instance: Board, raw: bool = False, **kwargs: Any) -> None:
    # `raw` means that `loaddata` is restoring boards, and their tallies are restored with them.
    if not raw and instance.day < today():
        Tally.objects.create(day=instance.day)
