"""A challenge's results as CSV: a line for each member in each round."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.translation import gettext as _

from games.groups.names import names_in
from games.modes.challenges.models import Challenge
from games.modes.challenges.standings import PLAYING, SOLVED, UNSOLVED, Standing, rankings

MONTHS = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
)
# Matches text that a spreadsheet would convert or evaluate, even when it is in quotes.
NOT_TEXT = re.compile(
    rf"""
    [=+@-]                          # A formula.
    | \W*\d                         # A number, date or time: 007, 3-1, (5), 1e3.
    | (true|false|\#n/a)$
    | ({MONTHS})[ ./-]*\d           # A date: May 2.
    """,
    re.IGNORECASE | re.VERBOSE,
)


def as_csv(challenge: Challenge) -> bytes:
    has_due_time = challenge.round.due_at is not None
    head = [_("Name"), _("Round"), _("Rank"), _("Result"), _("Guesses"), _("Hints")]
    rows: list[Sequence[object]] = [head + [_("Late")] * has_due_time]
    for number, lines in rankings(challenge, names_in(challenge.group)).items():
        for line in lines:
            late = [late_mark(line)] * has_due_time
            rows.append([line.name, number, line.rank, *cells_of(line), *late])
    return csv_of(rows)


def cells_of(line: Standing) -> tuple[str, int, int]:
    """The result, the guesses and the hints."""
    results = {SOLVED: _("Solved"), PLAYING: _("Playing"), UNSOLVED: _("Not solved")}
    counts = (line.progress.guesses, line.progress.hints) if line.progress else (0, 0)
    return results.get(line.stage, _("Not begun")), *counts


def late_mark(line: Standing) -> str:
    return _("Late") if line.is_late else ""


def csv_of(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    # The name comes first and in quotes, so it stays in one cell even in a spreadsheet that expects
    # semicolons as separators.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    # Without the byte order mark, Excel misreads Japanese.
    return text.getvalue().encode("utf-8-sig")


def csv_response(content: bytes, name: str) -> HttpResponse:
    response = HttpResponse(content, content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{name}.csv"'
    return response


def _as_text(cell: object) -> object:
    """Puts an apostrophe before text that a spreadsheet would convert or evaluate.

    The text is normalised for the check, because Japanese spreadsheets treat full-width signs and
    digits like the usual ones.
    """
    if isinstance(cell, str) and NOT_TEXT.match(unicodedata.normalize("NFKC", cell).lstrip()):
        return f"'{cell}"
    return cell
