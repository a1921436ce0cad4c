from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.dashboard.link_admin import LinkAdmin
from games.groups import live
from games.modes.challenges.models import Challenge, Member
from games.players.name_admin import NameAdmin
from games.setups.presets import label_of


@admin.register(Challenge)
class ChallengeAdmin(LinkAdmin[Challenge]):
    list_display = ["token", "game", "created_at", "closed"]
    readonly_fields = ["token", "game", "setter", "created_at", "finished", "closed"]

    @admin.display(description=_("Kind of game"))
    def game(self, challenge: Challenge) -> str:
        return label_of(challenge.setup)

    @admin.display(description=_("Results"))
    def finished(self, challenge: Challenge) -> int:
        return challenge.boards.results().count()

    def close(self, item: Challenge) -> None:
        item.closed = True
        item.save()
        live.tell_everyone(item.token)


@admin.register(Member)
class MemberAdmin(NameAdmin[Member]):
    name_field = "name"
    list_display = ["given_name", "link"]
    fields = ["name", "link"]
    readonly_fields = ["link"]
    search_fields = ["name"]

    @admin.display(description=_("Link"))
    def link(self, member: Member) -> str:
        return member.challenge_id

    def save_model(self, request: HttpRequest, obj: Member, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        live.tell_everyone(obj.challenge_id)
