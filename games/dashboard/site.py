"""The admin's front page."""

from collections import Counter
from typing import Any, TypeVar

from django.apps import apps
from django.contrib import admin, messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from config.web.naming import site_name
from config.web.rates import Rate, limited
from games.dashboard.health import health
from games.dashboard.link_admin import LinkAdmin
from games.dashboard.mail import mail_overview, send_test_mail
from games.dashboard.panel import Panel
from games.dashboard.rollup import rolled_up
from games.days import today
from games.links import token_in
from games.players.forms import AdminSignInForm
from games.registry import all_modes
from games.views.month import Month

T = TypeVar("T")


class DashboardSite(admin.AdminSite):
    site_header = site_title = lazy(site_name, str)()
    index_title = _("Dashboard")
    index_template = "admin/dashboard.html"
    login_form = AdminSignInForm

    def get_urls(self) -> list[URLResolver | URLPattern]:
        # Our admin pages link straight to the site, so Django's "view on site" redirect is not
        # needed. It is removed because it crashes on a malformed id.
        urls = [url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site"]
        return [
            path("find/", self.admin_view(self.find), name="find"),
            path("test-mail/", self.admin_view(send_test_mail), name="test-mail"),
            *urls,
        ]

    def has_permission(self, request: HttpRequest) -> bool:
        # Django refuses an unknown `_to_field`, but crashes on an empty one.
        if "" in (request.GET.get("_to_field"), request.POST.get("_to_field")):
            raise BadRequest
        return super().has_permission(request)

    @limited(Rate.SIGN_IN)
    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().login(request, extra_context)

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        panels = [p for p in self.admins_of(Panel) if request.user.has_perm(p.permission)]
        context = _month_context(Month.asked_for(request), panels) if panels else {}
        if request.user.is_superuser:
            signs = health()
            context |= {"signs": signs, "is_well": all(sign.is_well for sign in signs)}
        return super().index(request, context | {"mail": mail_overview(request)})

    def find(self, request: HttpRequest) -> HttpResponse:
        token = token_in(request.GET.get("link", ""))
        for links in self.admins_of(LinkAdmin):
            if links.get_object(request, token):
                return redirect(
                    f"admin:{links.opts.app_label}_{links.opts.model_name}_change", token
                )
        messages.error(request, gettext("That is not the link of a match or a challenge."))
        return redirect("admin:index")

    def admins_of(self, kind: type[T]) -> list[T]:
        admins = map(self.get_model_admin, filter(self.is_registered, apps.get_models()))
        return [each for each in admins if isinstance(each, kind)]


def _month_context(month: Month, panels: list[Panel]) -> dict[str, Any]:
    days = rolled_up(month.days)
    players = Counter({day: figures.players for day, figures in days.items()})
    games = sum((Counter(figures.games) for figures in days.values()), Counter[str]())
    began = min(panel.first_day() for panel in panels)
    context = {
        "month": month,
        "panels": panels,
        "live": [figure for mode in all_modes() for figure in mode.live_figures().items()],
        "players": [(day, players[day]) for day in month.days if began <= day <= today()],
        "most_players": max(players.values(), default=0),
        "games": [(mode.label, games[mode.name]) for mode in all_modes() if mode.is_on_dashboard],
        "most_games": max(games.values(), default=0),
        "total_games": games.total(),
    }
    for panel in panels:
        context |= panel.panel_context(month, days)
    return context
