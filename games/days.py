"""The site's day, which turns at 15:00 UTC: midnight in Japan."""

from datetime import date, datetime, time, timedelta, timezone

from django.utils.timezone import now

JAPAN = timezone(timedelta(hours=9))


def day_of(instant: datetime) -> date:
    return instant.astimezone(JAPAN).date()


def today() -> date:
    return day_of(now())


def start_of(day: date) -> datetime:
    return datetime.combine(day, time(), JAPAN)
