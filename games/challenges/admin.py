from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.admin import LinkAdmin
from games.challenges.models import Challenge


@admin.register(Challenge)
class ChallengeAdmin(LinkAdmin[Challenge]):
    list_display = ["token", "variant", "created_at", "closed"]
    readonly_fields = ["token", "variant", "setter", "created_at", "finished", "closed"]

    @admin.display(description=_("Results"))
    def finished(self, challenge: Challenge) -> int:
        return challenge.results.count()

    def close(self, item: Challenge) -> None:
        item.closed = True
        item.save()
