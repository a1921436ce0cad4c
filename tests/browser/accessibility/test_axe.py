import pytest

from tests.browser.accessibility.routes import every_mode, everything
from tests.browser.accessibility.tour import Tour


# Spanish has the longest sentences, and Japanese the longest of those with no spaces.
# Each test process takes two neighbours, so long and short tours alternate.
@pytest.mark.parametrize(
    ("route", "locale", "scheme", "screen"),
    [
        (everything, "en", "dark", "desktop"),
        (every_mode, "ko", "light", "phone"),
        (everything, "es", "light", "phone"),
        (every_mode, "zh-CN", "light", "desktop"),
        (everything, "ja", "dark", "phone"),
        (every_mode, "zh-TW", "dark", "phone"),
    ],
)
def test_no_violation_and_nothing_cut_off(visit, server, route, locale, scheme, screen):
    name = f"{locale}-{scheme}-{screen}"
    tour = Tour(visit, server, name, screen, locale=locale, color_scheme=scheme)
    route(tour)
    assert not tour.problems, "\n".join(tour.problems)
