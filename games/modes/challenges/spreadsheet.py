"""A challenge's results as CSV: a line for each member in each round."""

import csv
import io
import unicodedata

from django.utils.translation import gettext as _

from games.modes.challenges.models import Challenge
from games.modes.challenges.standings import PLAYING, SOLVED, UNSOLVED, names_in, rankings

FORMULA_STARTS = ("=", "+", "-", "@")


def as_csv(challenge: Challenge) -> bytes:
    text, names = io.StringIO(), names_in(challenge)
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
    """Spreadsheets in Japanese take the full-width signs for formulas too."""
    is_formula = unicodedata.normalize("NFKC", name).lstrip().startswith(FORMULA_STARTS)
    return f"'{name}" if is_formula else name
