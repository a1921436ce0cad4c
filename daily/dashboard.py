"""The admin's front page."""

from collections import defaultdict
from datetime import date
from typing import Any
from urllib.parse import urlsplit

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import Resolver404, URLPattern, URLResolver, path, resolve
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from daily import figures
from daily.models import VARIANTS, Puzzle
from daily.month import Month
from games.days import today
from games.models import Mode
from games.players.forms import AdminSignInForm

STATES = {
    "past": _("past"),
    "live": _("live"),
    "scheduled": _("scheduled"),
    "missing": _("missing"),
}
# The first part of a link's path, and the admin page for what it leads to.
FOUND_AT = {"m": "admin:matches_match_change", "c": "admin:challenges_challenge_change"}


class DashboardSite(admin.AdminSite):
    site_header = site_title = _("Bulls and Cows")
    index_title = _("Dashboard")
    index_template = "admin/dashboard.html"
    login_form = AdminSignInForm

    def get_urls(self) -> list[URLResolver | URLPattern]:
        # Pages link straight to the site. Django's redirect for that fails on a malformed id.
        urls = [url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site"]
        return [path("find/", self.admin_view(find), name="find"), *urls]

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        may_look = request.user.has_perm("daily.view_puzzle")
        return super().index(request, _dashboard(Month.asked_for(request)) if may_look else None)


def state_of(day: date) -> str:
    return "past" if day < today() else "live" if day == today() else "scheduled"


def _dashboard(month: Month) -> dict[str, Any]:
    puzzles = list(Puzzle.objects.filter(date__range=(month.first, month.last)).defer("secret"))
    by_day: dict[date, dict[str, int]] = defaultdict(dict)
    for puzzle in puzzles:
        by_day[puzzle.date][puzzle.variant] = puzzle.pk

    def cell(day: date) -> dict[str, Any]:
        state = state_of(day) if len(by_day[day]) == len(VARIANTS) else "missing"
        return {
            "day": day,
            "state": state,
            "label": STATES[state],
            "is_future": day > today(),
            "puzzles": [(variant.value, by_day[day].get(variant)) for variant in VARIANTS],
        }

    charts = figures.puzzle_figures(month.first, month.last)
    players = figures.players_by_day(month.first, month.last)
    games = figures.other_games_by_mode(month.first, month.last)
    games[Mode.DAILY] = sum(chart.played for chart in charts.values())
    return {
        "month": month,
        "weeks": [[cell(day) if day else None for day in week] for week in month.weeks],
        "played": [(p.pk, str(p), charts[p.date, p.variant]) for p in puzzles if not p.is_future],
        "players": [(day, players.get(day, 0)) for day in month.days if day <= today()],
        "most_players": max(players.values(), default=0),
        "games": [(mode.label, games.get(mode, 0)) for mode in Mode],
        "most_games": max(games.values(), default=0),
        "total_games": sum(games.values()),
    }


def find(request: HttpRequest) -> HttpResponse:
    try:
        link = urlsplit(request.GET.get("link", "").strip()).path.rstrip("/") + "/"
        return redirect(FOUND_AT[link.split("/")[1]], resolve(link).kwargs["token"])
    except (Resolver404, KeyError, ValueError):
        messages.error(request, gettext("That is not the link of a match or a challenge."))
        return redirect("admin:index")
