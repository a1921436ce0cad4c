"""What the dailies add to a group's page."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from daily.models import SETUPS
from daily.together.periods import Period
from daily.together.sharing import table_as_text
from daily.together.standings import FULL_POINTS, day_table, leaders, results_on, standings
from games.days import today
from games.groups.activities import Activity, register
from games.groups.models import Member


@register
class Today(Activity):
    template = "daily/together/today.html"
    position = 20

    def context(
        self, request: HttpRequest, reader: Member, names: Mapping[Member, str]
    ) -> dict[str, Any]:
        day = today()
        results = results_on(day, names)
        lines, own = day_table(day, names, results), results.get(reader.player_id, {})
        is_open = [length in own for length in SETUPS]
        return {
            "day": day,
            "puzzles": [
                (setup, reverse("puzzle", args=[day, length]), length in own)
                for length, setup in SETUPS.items()
            ],
            "lines": [(line, zip(line.results, is_open, strict=True)) for line in lines],
            "to_play": len(names) - len(lines),
            "games_url": f"{reader.group.get_absolute_url()}daily/",
            "share_text": table_as_text(reader, day, lines),
            "link": request.build_absolute_uri(reverse("daily")),
        }


@register
class Standings(Activity):
    template = "daily/together/standings.html"
    position = 30

    def context(
        self, request: HttpRequest, reader: Member, names: Mapping[Member, str]
    ) -> dict[str, Any]:
        period = Period.asked_for(request)
        lines = standings(period, names)
        quickest, soundest = leaders(lines)
        return {
            "period": period,
            "has_earlier": period.first > reader.group.made_on,
            "has_later": period.last < today(),
            "lines": lines,
            "quickest": quickest,
            "soundest": soundest,
            "full_points": FULL_POINTS,
        }
