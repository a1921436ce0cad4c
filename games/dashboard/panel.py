from datetime import date
from typing import Any

from games.dashboard.figures import DayFigures
from games.views.month import Month


class Panel:
    """A mixin with which a `ModelAdmin` draws a part of the dashboard's view of a month."""

    # An admin needs this permission to see the panel. One who may see no panel sees no month.
    permission: str
    top_template: str
    bottom_template: str

    def first_day(self) -> date:
        """The dashboard lists players by day, from the earliest `first_day` of any panel."""
        raise NotImplementedError

    def panel_context(self, month: Month, days: dict[date, DayFigures]) -> dict[str, Any]:
        raise NotImplementedError
