from datetime import date, timedelta

from daily.models import SETUPS, Puzzle
from games.setups.presets import draw_secret

MOST_DAYS = 366


def make_puzzles(first: date, days: int = 1) -> list[Puzzle]:
    """Draws the puzzles that these days lack, and returns the ones that this call stored.

    Two processes can safely run this at once.
    """
    dates = [first + timedelta(days=offset) for offset in range(days)]
    stored = Puzzle.objects.filter(date__range=(dates[0], dates[-1]))
    had = set(stored.values_list("date", "variant"))
    drawn = {
        (day, variant): draw_secret(setup)
        for day in dates
        for variant, setup in SETUPS.items()
        if (day, variant) not in had
    }
    if not drawn:
        return []
    puzzles = [Puzzle(date=day, variant=variant, secret=s) for (day, variant), s in drawn.items()]
    Puzzle.objects.bulk_create(puzzles, ignore_conflicts=True)
    return [
        p for p in stored.order_by("date", "variant") if drawn.get((p.date, p.variant)) == p.secret
    ]
