"""A challenge's results as CSV: a line for each member in each round."""

import csv
import io
import re
import unicodedata

from django.utils.translation import gettext as _

from games.groups.names import names_in
from games.modes.challenges.models import Challenge
from games.modes.challenges.standings import PLAYING, SOLVED, UNSOLVED, rankings

MONTHS = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
)
# What a spreadsheet would not leave as it was typed, though it is in quotes.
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
    text, names = io.StringIO(), names_in(challenge.group)
    # With the name first and in quotes, it stays one cell where the separator is a semicolon too.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([_("Name"), _("Round"), _("Rank"), _("Result"), _("Guesses"), _("Hints")])
    results = {SOLVED: _("Solved"), PLAYING: _("Playing"), UNSOLVED: _("Not solved")}
    for number, lines in rankings(challenge, names).items():
        for line in lines:
            counts = (line.progress.guesses, line.progress.hints) if line.progress else (0, 0)
            result = results.get(line.stage, _("Not begun"))
            writer.writerow([_as_text(line.name), number, line.rank, result, *counts])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads Japanese.


def _as_text(name: str) -> str:
    """Spreadsheets in Japanese read full-width signs and digits as they read the usual ones."""
    return f"'{name}" if NOT_TEXT.match(unicodedata.normalize("NFKC", name).lstrip()) else name
