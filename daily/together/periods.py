from dataclasses import dataclass
from datetime import date, timedelta

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from games.days import today
from games.views.month import Month

DAY = timedelta(days=1)
YEARS = range(2000, 3000)


@dataclass(frozen=True)
class Period:
    """A week that starts on Monday, or a month, in the site's days.

    `str()` gives the period's query string, such as `week=2027-01-04` or `month=2027-01`.
    """

    first: date
    last: date
    is_month: bool = False

    @classmethod
    def week_of(cls, day: date) -> "Period":
        monday = day - day.weekday() * DAY
        return cls(monday, monday + 6 * DAY)

    @classmethod
    def month_of(cls, day: date) -> "Period":
        month = Month(day.replace(day=1))
        return cls(month.first, month.last, is_month=True)

    @classmethod
    def asked_for(cls, request: HttpRequest) -> "Period":
        if "month" in request.GET:
            return cls.month_of(Month.asked_for(request).first)
        try:
            day = date.fromisoformat(request.GET.get("week") or str(today()))
        except ValueError:
            day = date.min
        if day.year not in YEARS:
            raise Http404(_("A week is named by one of its days, written like 2027-01-04."))
        return cls.week_of(day)

    def __str__(self) -> str:
        return f"month={self.first:%Y-%m}" if self.is_month else f"week={self.first}"

    @property
    def days(self) -> list[date]:
        return [self.first + n * DAY for n in range((self.last - self.first).days + 1)]

    @property
    def previous(self) -> "Period":
        return self._like_this(self.first - DAY)

    @property
    def next(self) -> "Period":
        return self._like_this(self.last + DAY)

    def _like_this(self, day: date) -> "Period":
        return self.month_of(day) if self.is_month else self.week_of(day)
