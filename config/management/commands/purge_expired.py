from typing import Any

from django.core.management import BaseCommand

from matches.models import Match
from matches.referee import end_expired


class Command(BaseCommand):
    help = "Free the rows of expired matches. Results are kept."

    def handle(self, *args: Any, **options: Any) -> None:
        end_expired(Match.objects.all())
        _total, deleted = Match.objects.filter(ended=True).delete()
        self.stdout.write(f"Expired matches removed: {deleted.get('matches.Match', 0)}")
