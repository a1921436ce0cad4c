"""The puzzles' part of the dashboard: their calendar, and how each was played."""

from datetime import date
from typing import Any

from django.db.models import Min
from django.utils.translation import gettext_lazy as _

from daily.figures import by_puzzle
from daily.models import SETUPS, Puzzle
from games.dashboard.figures import DayFigures
from games.dashboard.panel import Panel
from games.days import today
from games.views.month import Month

STATES = {
    "past": _("past"),
    "live": _("live"),
    "scheduled": _("scheduled"),
    "random": _("random"),  # A day whose missing puzzles will be drawn when it comes.
    "missing": _("missing"),  # A past day that lacks a puzzle, so the archive has a gap.
}


def state_of(day: date) -> str:
    return "past" if day < today() else "live" if day == today() else "scheduled"


class PuzzlePanel(Panel):
    permission = "daily.view_puzzle"
    top_template = "admin/daily/calendar.html"
    bottom_template = "admin/daily/played.html"

    def first_day(self) -> date:
        return min(Puzzle.objects.aggregate(first=Min("date"))["first"] or today(), today())

    def panel_context(self, month: Month, days: dict[date, DayFigures]) -> dict[str, Any]:
        puzzles = list(Puzzle.objects.filter(date__range=(month.first, month.last)).defer("secret"))
        ids = {(puzzle.date, puzzle.variant): puzzle.pk for puzzle in puzzles}
        began, played = self.first_day(), by_puzzle(days)

        def cell(day: date) -> dict[str, Any]:
            if day < began:
                return {"day": day}
            state = state_of(day)
            if not all((day, length) in ids for length in SETUPS):
                state = "missing" if state == "past" else "random"
            return {
                "day": day,
                "state": state,
                "label": STATES[state],
                "is_future": day > today(),
                "puzzles": [(length, ids.get((day, length))) for length in SETUPS],
            }

        return {
            "weeks": [[cell(day) if day else None for day in week] for week in month.weeks],
            "played": [
                (p.pk, str(p), played[p.date, p.setup.key]) for p in puzzles if not p.is_future
            ],
        }
