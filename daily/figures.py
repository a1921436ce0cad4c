"""Everyone's results, added up. Each function is one query that an index answers alone."""

from collections import defaultdict
from datetime import date

from django.db.models import Count, Sum

from games.charts import Distribution
from games.models import Mode, Result


def puzzle_figures(
    first: date, last: date, variant: str | None = None
) -> dict[tuple[date, str], Distribution]:
    """By date and variant. Games from the archive are not counted."""
    results = Result.objects.filter(mode=Mode.DAILY, day__range=(first, last))
    if variant:
        results = results.filter(day=first, variant=variant)
    groups = results.values_list("mode", "day", "variant", "solved", "guesses")
    figures: dict[tuple[date, str], Distribution] = defaultdict(Distribution)
    for _mode, day, kind, solved, guesses, boards, hints in groups.annotate(
        boards=Count("*"), hints_used=Sum("hints")
    ):
        figures[day, kind].add(solved, guesses, boards, hints)
    return figures


def players_by_day(first: date, last: date) -> dict[date, int]:
    days = Result.objects.filter(day__range=(first, last)).values_list("day")
    return dict(days.annotate(Count("player", distinct=True)))


def other_games_by_mode(first: date, last: date) -> dict[str, int]:
    """All but the dailies, which `puzzle_figures` counts already."""
    modes = [mode for mode in Mode if mode is not Mode.DAILY]
    results = Result.objects.filter(mode__in=modes, day__range=(first, last))
    return dict(results.values_list("mode").annotate(games=Count("*")))
