from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.dashboard.link_admin import LinkAdmin
from games.groups import live
from games.modes.challenges.models import Challenge
from games.setups.presets import label_of


@admin.register(Challenge)
class ChallengeAdmin(LinkAdmin[Challenge]):
    list_display = ["token", "game", "created_at", "closed"]
    readonly_fields = ["token", "title", "game", "setter", "created_at", "finished", "closed"]

    @admin.display(description=_("Kind of game"))
    def game(self, challenge: Challenge) -> str:
        return label_of(challenge.setup)

    @admin.display(description=_("Results"))
    def finished(self, challenge: Challenge) -> int:
        return challenge.boards.results().count()

    def close(self, item: Challenge) -> None:
        item.closed = True
        item.save()
        live.tell_everyone(item.group_id)
