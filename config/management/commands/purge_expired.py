from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.utils import timezone

from games.history.purging import BATCH, purge_abandoned
from matches.models import Match
from matches.referee import end_expired


class Command(BaseCommand):
    help = "Free the rows of expired matches and abandoned guest games. Results are kept."

    def handle(self, *args: Any, **options: Any) -> None:
        end_expired(Match.objects.all())
        ended = list(Match.objects.filter(ended=True).values_list("token", flat=True))
        for start in range(0, len(ended), BATCH):
            Match.objects.filter(token__in=ended[start : start + BATCH]).delete()
        games = purge_abandoned(timezone.now() - timedelta(days=settings.GUEST_DAYS))
        call_command("clearsessions")
        self.stdout.write(f"Removed {len(ended)} expired matches and {games} abandoned games.")
