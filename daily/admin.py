from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import ADDITION, LogEntry
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from daily.figures import figures_of
from daily.forms import FillForm, PuzzleForm
from daily.models import Puzzle
from daily.panel import STATES, PuzzlePanel, state_of
from daily.rollover import MOST_DAYS, make_puzzles
from games.days import today


@admin.register(Puzzle)
class PuzzleAdmin(PuzzlePanel, admin.ModelAdmin[Puzzle]):
    form = PuzzleForm
    list_display = ["date", "variant", "state"]
    list_filter = ["variant"]
    date_hierarchy = "date"

    def get_fields(self, request: HttpRequest, obj: Puzzle | None = None) -> list[Any]:
        if obj is None:
            return ["date", "variant", "new_secret"]
        editable = self.has_change_permission(request, obj)
        more = ["new_secret", "redraw"] if editable else ["figures"]
        return [*self.get_readonly_fields(request, obj)[:-1], *more]

    def get_readonly_fields(self, request: HttpRequest, obj: Puzzle | None = None) -> list[str]:
        secret = "secret" if "show" in request.GET else "hidden_secret"
        return ["date", "variant", "state", secret, "figures"] if obj else []

    def has_change_permission(self, request: HttpRequest, obj: Puzzle | None = None) -> bool:
        return super().has_change_permission(request) and (obj is None or obj.is_future)

    def has_delete_permission(self, request: HttpRequest, obj: Puzzle | None = None) -> bool:
        return super().has_delete_permission(request) and (obj is None or obj.is_future)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return self.too_late(request, object_id) or super().change_view(
            request, object_id, *args, **kwargs
        )

    def delete_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return self.too_late(request, object_id) or super().delete_view(
            request, object_id, *args, **kwargs
        )

    def too_late(self, request: HttpRequest, object_id: str) -> HttpResponse | None:
        """Refuses a POST for a puzzle that is live or past. Otherwise returns None.

        An admin may have opened the form while the puzzle was still in the future.
        """
        puzzle = self.get_object(request, object_id) if request.method == "POST" else None
        if puzzle is None or puzzle.is_future:
            return None
        messages.error(request, gettext("This puzzle has gone live, so nothing was changed."))
        return redirect("admin:daily_puzzle_change", puzzle.pk)

    def view_on_site(self, obj: Puzzle) -> str | None:
        return None if obj.is_future else obj.get_absolute_url()

    @admin.display(description=_("State"))
    def state(self, puzzle: Puzzle) -> str:
        return str(STATES[state_of(puzzle.date)])

    @admin.display(description=_("Secret"))
    def hidden_secret(self, puzzle: Puzzle) -> str:
        return format_html('<a href="?show">{}</a>', gettext("Show the secret"))

    @admin.display(description=_("Results"))
    def figures(self, puzzle: Puzzle) -> str:
        return render_to_string("admin/puzzle_figures.html", {"figures": figures_of(puzzle)})

    def get_urls(self) -> list[URLPattern]:
        fill = self.admin_site.admin_view(require_POST(self.fill))
        return [path("fill/", fill, name="daily_puzzle_fill"), *super().get_urls()]

    def fill(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = FillForm(request.POST)
        if not form.is_valid():
            messages.error(request, gettext("Choose from 1 to %d days.") % MOST_DAYS)
            return redirect("admin:index")
        made = make_puzzles(today(), form.cleaned_data["days"] + 1)
        LogEntry.objects.log_actions(request.user.pk, made, ADDITION, [{"added": {}}])  # type: ignore[arg-type]
        news = ngettext("%d puzzle was made.", "%d puzzles were made.", len(made))
        messages.success(request, news % len(made))
        return redirect("admin:index")
