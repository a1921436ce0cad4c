from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.players.models import Nickname, User
from games.players.name_admin import NameAdmin


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    """An admin can rename or disable an account. Only its owner can delete it."""

    list_display = ["username", "is_active", "is_staff", "date_joined"]
    search_fields = ["username", "folded_name", "email"]
    fieldsets = [
        (None, {"fields": ["username", "email", "password", "is_active"]}),
        *(UserAdmin.fieldsets or ())[3:],
        (None, {"fields": ["is_staff", "is_superuser", "groups"]}),
    ]

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False


@admin.register(Nickname)
class NicknameAdmin(NameAdmin[Nickname]):
    name_field = "nickname"
    no_name = None
    list_display = ["given_name", "account"]
    fields = ["nickname", "account"]
    readonly_fields = ["account"]
    search_fields = ["nickname", "user__username"]
    list_select_related = ["user"]

    @admin.display(description=_("Account"))
    def account(self, player: Nickname) -> User | None:
        return player.user
