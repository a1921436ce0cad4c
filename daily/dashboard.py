"""The admin's front page."""

from collections import defaultdict
from datetime import date
from typing import Any

from django.contrib import admin, messages
from django.db.models import Min
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from config.web.rates import Rate, limited
from daily import figures
from daily.models import SETUPS, Puzzle
from daily.modes import Daily
from games.dashboard.link_admin import LinkAdmin
from games.dashboard.mail import mail_overview, send_test_mail
from games.days import today
from games.links import token_in
from games.players.forms import AdminSignInForm
from games.registry import all_modes
from games.views.month import Month

STATES = {
    "past": _("past"),
    "live": _("live"),
    "scheduled": _("scheduled"),
    "missing": _("missing"),
}


class DashboardSite(admin.AdminSite):
    site_header = site_title = _("Bulls and Cows")
    index_title = _("Dashboard")
    index_template = "admin/dashboard.html"
    login_form = AdminSignInForm

    def get_urls(self) -> list[URLResolver | URLPattern]:
        # Pages link straight to the site. Django's redirect for that fails on a malformed id.
        urls = [url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site"]
        return [
            path("find/", self.admin_view(self.find), name="find"),
            path("test-mail/", self.admin_view(send_test_mail), name="test-mail"),
            *urls,
        ]

    @limited(Rate.SIGN_IN)
    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().login(request, extra_context)

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        may_look = request.user.has_perm("daily.view_puzzle")
        context = _dashboard(Month.asked_for(request)) if may_look else {}
        return super().index(request, context | {"mail": mail_overview(request)})

    def find(self, request: HttpRequest) -> HttpResponse:
        token = token_in(request.GET.get("link", ""))
        for model, its_admin in self._registry.items():
            if isinstance(its_admin, LinkAdmin) and model._default_manager.filter(pk=token):
                page = f"admin:{model._meta.app_label}_{model._meta.model_name}_change"
                return redirect(page, token)
        messages.error(request, gettext("That is not the link of a match or a challenge."))
        return redirect("admin:index")


def state_of(day: date) -> str:
    return "past" if day < today() else "live" if day == today() else "scheduled"


def _dashboard(month: Month) -> dict[str, Any]:
    puzzles = list(Puzzle.objects.filter(date__range=(month.first, month.last)).defer("secret"))
    by_day: dict[date, dict[str, int]] = defaultdict(dict)
    for puzzle in puzzles:
        by_day[puzzle.date][puzzle.variant] = puzzle.pk

    began = min(Puzzle.objects.aggregate(first=Min("date"))["first"] or today(), today())

    def cell(day: date) -> dict[str, Any]:
        if day < began:
            return {"day": day}
        state = state_of(day) if len(by_day[day]) == len(SETUPS) else "missing"
        return {
            "day": day,
            "state": state,
            "label": STATES[state],
            "is_future": day > today(),
            "puzzles": [(length, by_day[day].get(length)) for length in SETUPS],
        }

    played = figures.puzzle_figures(month.first, month.last)
    players = figures.players_by_day(month.first, month.last)
    games = figures.other_games_by_mode(month.first, month.last)
    games[Daily.name] = sum(each.chart.played for each in played.values())
    return {
        "month": month,
        "live": [figure for mode in all_modes() for figure in mode.live_figures().items()],
        "weeks": [[cell(day) if day else None for day in week] for week in month.weeks],
        "played": [(p.pk, str(p), played[p.date, p.setup]) for p in puzzles if not p.is_future],
        "players": [(day, players.get(day, 0)) for day in month.days if began <= day <= today()],
        "most_players": max(players.values(), default=0),
        "games": [(mode.label, games[mode.name]) for mode in all_modes()],
        "most_games": max(games.values(), default=0),
        "total_games": sum(games.values()),
    }
