from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest

from games.players.models import User


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    """Accounts are renamed or disabled here. Deleting one is for its owner."""

    list_display = ["username", "is_active", "is_staff", "date_joined"]
    search_fields = ["username", "email"]
    fieldsets = [
        (None, {"fields": ["username", "email", "password", "is_active"]}),
        *(UserAdmin.fieldsets or ())[3:],
        (None, {"fields": ["is_staff", "is_superuser", "groups"]}),
    ]

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False
