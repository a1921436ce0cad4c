"""A finished board as text to share. It spoils nothing, and reads well without its emoji."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.views.display import BoardView
from solver.short_replies import in_short

ROWS_SHARED = 12


def score_line(solved: bool, guesses: int, hints: int) -> str:
    if solved:
        score = ngettext("Solved in %(n)s guess", "Solved in %(n)s guesses", guesses)
    else:
        score = ngettext("Not solved after %(n)s guess", "Not solved after %(n)s guesses", guesses)
    help_ = ngettext("%(n)s hint used", "%(n)s hints used", hints) if hints else _("No hints used")
    return f"{score % {'n': guesses}} · {help_ % {'n': hints}}"


def share_text(title: str, board: BoardView, with_rows: bool = True) -> str:
    lines = [title, score_line(board.solved, len(board.rows), board.hints)]
    if with_rows and len(board.rows) <= ROWS_SHARED:
        lines += map(in_short, board.rows)
    return "\n".join(lines)
