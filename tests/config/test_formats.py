"""Dates and numbers are written as each language writes them."""

from datetime import date

import pytest
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import translation

from games.views.month import Month


@pytest.mark.parametrize(
    ("language", "first_column", "first_days"),
    [
        ("en", "Mon", [1, 2, 3, 4, 5, 6, 7]),
        ("es", "lun", [1, 2, 3, 4, 5, 6, 7]),
        ("zh-hans", "一", [1, 2, 3, 4, 5, 6, 7]),
        ("ja", "日", [None, 1, 2, 3, 4, 5, 6]),
        ("ko", "일", [None, 1, 2, 3, 4, 5, 6]),
        ("zh-hant", "日", [None, 1, 2, 3, 4, 5, 6]),
    ],
)
def test_a_calendars_week_begins_on_the_languages_own_day(language, first_column, first_days):
    month = Month(date(2027, 2, 1))  # A Monday.
    with translation.override(language):
        assert month.weekdays[0] == first_column
        assert [day and day.day for day in month.weeks[0]] == first_days
        assert month.last == date(2027, 2, 28)


@pytest.mark.parametrize("language", ["zh-hans", "zh-hant"])
def test_a_large_number_is_grouped_in_chinese(language):
    with translation.override(language):
        assert intcomma(1_000_000) == "1,000,000"
