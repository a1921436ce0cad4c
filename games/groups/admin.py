from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.groups import live
from games.groups.models import Member
from games.players.name_admin import NameAdmin


@admin.register(Member)
class MemberAdmin(NameAdmin[Member]):
    name_field = "name"
    list_display = ["given_name", "link"]
    fields = ["name", "link"]
    readonly_fields = ["link"]
    search_fields = ["name"]

    @admin.display(description=_("Link"))
    def link(self, member: Member) -> str:
        return member.group_id

    def save_model(self, request: HttpRequest, obj: Member, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        live.tell_everyone(obj.group_id)
