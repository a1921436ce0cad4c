from datetime import date
from typing import Any

from games.dashboard.figures import DayFigures
from games.views.month import Month


class Panel:
    """A `ModelAdmin` that inherits this draws a part of the dashboard's month."""

    permission: str  # Without it, the panel is not shown. With no panel, nor is the month.
    top_template: str
    bottom_template: str

    def first_day(self) -> date:
        """The dashboard lists no players before it."""
        raise NotImplementedError

    def panel_context(self, month: Month, days: dict[date, DayFigures]) -> dict[str, Any]:
        raise NotImplementedError
