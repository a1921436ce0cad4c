from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.groups import live
from games.groups.membership import delete_group, locked_groups
from games.groups.models import Group, Member
from games.links import token_in
from games.players.name_admin import NameAdmin


@admin.register(Group)
class GroupAdmin(admin.ModelAdmin[Group]):
    """An admin can find a lasting group by its link or name and delete it, but not edit it."""

    list_display = ["token", "name"]
    fields = ["token", "name"]
    search_fields = ["name"]
    search_help_text = _("Paste the link, or type any part of the name.")
    show_full_result_count = False
    view_on_site = False
    ordering = ["-made_on"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        return Group.objects.lasting()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Group], search_term: str
    ) -> tuple[QuerySet[Group], bool]:
        if token := token_in(search_term):
            return queryset.filter(Q(token=token) | Q(invitation=token)), False
        return super().get_search_results(request, queryset, search_term)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Lists only the groups on the page that confirms a deletion.

        Django would list their work too, but that is kept for the sake of the members' games.
        """
        return [group.name for group in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Group) -> None:
        self.delete_queryset(request, Group.objects.filter(pk=obj.pk))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Group]) -> None:
        for group in locked_groups().filter(pk__in=queryset):
            delete_group(group)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return False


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
