from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.utils import timezone

from games.dashboard.models import Chore, note_done
from games.groups.purging import purge_groups
from games.history.purging import purge_abandoned, purge_players
from games.modes.challenges.purging import purge_unused, stop_leftovers
from matches.referee.expiry import purge_matches
from matches.referee.notices import purge_subscriptions


class Command(BaseCommand):
    help = "Free the rows of expired matches and abandoned guest games. Finished games are kept."

    def handle(self, *args: Any, **options: Any) -> None:
        matches = purge_matches()
        purge_subscriptions()
        stop_leftovers()
        long_ago = timezone.now() - timedelta(days=settings.GUEST_DAYS)
        games = purge_abandoned(long_ago)
        purge_groups()
        purge_unused(long_ago)
        purge_players()
        call_command("clearsessions")
        note_done(Chore.PURGE)
        self.stdout.write(f"Removed {matches} expired matches and {games} abandoned games.")
