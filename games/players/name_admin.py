"""The shared base of the admin pages that moderate names which players give themselves."""

from typing import Any, TypeVar

from django import forms
from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.players.names import NameTooLong, clean_name

M = TypeVar("M", bound=Model)


class NameField(forms.CharField):
    """Holds a name that an admin types to the same rules as a name that a player types."""

    def to_python(self, value: Any) -> str | None:
        try:
            return super().to_python(clean_name(value or ""))
        except NameTooLong as refusal:
            message = gettext("A name can have %(most)s characters, and that has %(given)s.")
            raise forms.ValidationError(message % refusal.values) from None


class NameAdmin(admin.ModelAdmin[M]):
    """An admin can search by any part of a name, and edit or clear it, but change nothing else."""

    name_field: str
    no_name: str | None = ""  # The value of `name_field` when there is no name.
    search_help_text = _("Type any part of the name.")
    show_full_result_count = False
    ordering = ["-id"]
    actions = ["take_away"]

    @admin.display(description=_("Name"))
    def given_name(self, item: M) -> str:
        return str(getattr(item, self.name_field))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[M], search_term: str
    ) -> tuple[QuerySet[M], bool]:
        named = queryset.filter(**{f"{self.name_field}__gt": ""})
        return super().get_search_results(request, named, search_term)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return db_field.formfield(
            form_class=NameField,
            required=False,
            label=_("Name"),
            help_text=_("Leave it empty to take the name away."),
        )

    def save_model(self, request: HttpRequest, obj: M, form: Any, change: bool) -> None:
        obj.save(update_fields=[self.name_field])

    @admin.action(description=_("Take the names away"), permissions=["change"])
    def take_away(self, request: HttpRequest, queryset: QuerySet[M]) -> None:
        for item in queryset:
            setattr(item, self.name_field, self.no_name)
            self.save_model(request, item, None, change=True)
            self.log_change(request, item, [{"changed": {"fields": ["Name"]}}])

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False
