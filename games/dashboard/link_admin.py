"""What the admin pages of matches and challenges share."""

from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.links import token_in

M = TypeVar("M", bound=Model)


class LinkAdmin(admin.ModelAdmin[M]):
    """An admin can find an item by its link, view it and close it, but change nothing else."""

    search_fields = ["=token"]
    search_help_text = _("Paste the link.")
    actions = ["close_selected"]
    change_form_template = "admin/closable.html"
    show_full_result_count = False
    view_on_site = False
    ordering = ["-created_at"]

    def close(self, item: M) -> None:
        raise NotImplementedError

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[M], search_term: str
    ) -> tuple[QuerySet[M], bool]:
        return queryset.filter(pk=token_in(search_term)) if search_term else queryset, False

    def get_fields(self, request: HttpRequest, obj: M | None = None) -> Any:
        return self.readonly_fields

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: M, form: Any, change: bool) -> None:
        """The page's only button is Close, so saving the form closes the item."""
        self.close(obj)

    def construct_change_message(self, *args: Any, **kwargs: Any) -> Any:
        return "Closed."

    @admin.action(description=_("Close the selected links for good"), permissions=["change"])
    def close_selected(self, request: HttpRequest, queryset: QuerySet[M]) -> None:
        for item in queryset:
            self.close(item)
            self.log_change(request, item, self.construct_change_message())
