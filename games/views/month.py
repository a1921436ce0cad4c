"""A calendar month, as the daily archive and the dashboard draw it."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Self

from django.http import Http404, HttpRequest
from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.days import today


@dataclass(frozen=True)
class Month:
    first: date

    @classmethod
    def asked_for(cls, request: HttpRequest) -> Self:
        text = request.GET.get("month") or f"{today():%Y-%m}"
        if not re.fullmatch(r"2[0-9]{3}-(0[1-9]|1[0-2])", text):
            raise Http404(_("A month is written like 2027-01."))
        return cls(date.fromisoformat(f"{text}-01"))

    def __str__(self) -> str:
        return f"{self.first:%Y-%m}"

    @property
    def days(self) -> list[date]:
        return [day for week in self.weeks for day in week if day]

    @property
    def last(self) -> date:
        return self.days[-1]

    @property
    def weeks(self) -> list[list[date | None]]:
        weeks = _local_calendar().monthdatescalendar(self.first.year, self.first.month)
        return [[day if day.month == self.first.month else None for day in week] for week in weeks]

    @property
    def weekdays(self) -> list[str]:
        """Django's short names are too wide for a phone in some languages."""
        names = pgettext("a calendar's columns", "Mon Tue Wed Thu Fri Sat Sun").split()
        return [names[day] for day in _local_calendar().iterweekdays()]

    @property
    def previous(self) -> "Month":
        return Month((self.first - timedelta(days=1)).replace(day=1))

    @property
    def next(self) -> "Month":
        return Month(self.last + timedelta(days=1))


def _local_calendar() -> calendar.Calendar:
    """Django numbers the days of the week from Sunday, and Python from Monday."""
    return calendar.Calendar((int(get_format("FIRST_DAY_OF_WEEK")) - 1) % 7)
