"""What the database holds."""

from games.models import Board


def results(*columns, **where):
    """The results that count, in the order in which their games ended, and then by side."""
    boards = Board.objects.results().filter(**where).order_by("game__ended_at", "side")
    return list(boards.values_list(*columns or ["outcome"], flat=len(columns) < 2))
