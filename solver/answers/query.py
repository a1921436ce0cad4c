"""A question for the solver, checked. The page, the API and the command all ask in this form."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from solver.answers.errors import BadInput, worded
from solver.appearance import Appearance, usual_style
from solver.engine.position import check_row
from solver.engine.rules import Row, Rules, as_code
from solver.engine.slips import readings
from solver.engine.strategies import Strategy
from solver.paste.game import BadLine, Paste, read_game
from solver.paste.notations import BY_NAME

FIELDS = (
    "symbols",
    "length",
    "repeats",
    "leading_zero",
    "rows",
    "text",
    "notation",
    "strategy",
    "offset",
    "limit",
)
PAGE = 100
LONGEST_PAGE = 10_000
LARGEST_NUMBER = 1_000_000


@dataclass(frozen=True)
class Query:
    rules: Rules
    rows: tuple[Row, ...] = ()
    strategy: Strategy = Strategy.MINIMAX
    offset: int = 0
    limit: int = PAGE
    skipped: Sequence[tuple[int, str]] = ()  # Lines of a text that held no row.
    notation: str | None = None  # That in which a text was read.


def read_query(data: object) -> Query:
    fields = _fields(data, FIELDS)
    rules = read_rules(fields)
    paste = Paste([], [])
    if "text" not in fields:
        rows = read_rows(rules, fields.get("rows", []))
    elif fields.get("rows"):
        raise BadInput("bad_field", _("Give “rows” or “text”, not both."))
    else:
        paste = read_text(
            rules, fields["text"], Appearance(usual_style(rules)), fields.get("notation")
        )
        rows = tuple(row for _line, row in paste.rows)
    return Query(
        rules=rules,
        rows=rows,
        skipped=paste.skipped,
        notation=paste.notation,
        strategy=read_strategy(fields.get("strategy", Strategy.MINIMAX)),
        offset=_number(fields, "offset", 0),
        limit=_number(fields, "limit", PAGE, most=LONGEST_PAGE),
    )


def read_rules(fields: Mapping[str, object]) -> Rules:
    with worded():
        return Rules(
            _number(fields, "symbols"),
            _number(fields, "length"),
            _flag(fields, "repeats"),
            _flag(fields, "leading_zero", True),
        )


def read_strategy(name: object) -> Strategy:
    if isinstance(name, str) and name in list(Strategy):
        return Strategy(name)
    raise BadInput("bad_field", _("“strategy” must be one of: %s.") % ", ".join(Strategy))


def read_rows(rules: Rules, items: object) -> tuple[Row, ...]:
    rows = read_unchecked_rows(rules, items)
    for number, row in enumerate(rows, 1):
        with worded(_("Row %d") % number):
            check_reply(rules, row, rows)
    return rows


def read_unchecked_rows(rules: Rules, items: object) -> tuple[Row, ...]:
    """Rows that can be laid on the board, though their replies may be impossible."""
    if not isinstance(items, list):
        raise BadInput("bad_field", _("“rows” must be a list."))
    check_row_count(len(items))
    rows = []
    for number, item in enumerate(items, 1):
        with worded(_("Row %d") % number):
            rows.append(read_row(rules, item))
    return tuple(rows)


def read_text(
    rules: Rules,
    text: object,
    appearance: Appearance,
    notation: object = None,
    *,
    may_end_unanswered: bool = False,
) -> Paste:
    if not isinstance(text, str):
        raise BadInput("bad_field", _("“text” must be text."))
    if notation is not None and not (isinstance(notation, str) and notation in BY_NAME):
        raise BadInput("bad_field", _("“notation” must be one of: %s.") % ", ".join(BY_NAME))
    try:
        paste = read_game(
            text.encode(errors="replace").decode(),  # A lone surrogate could not be shown again.
            rules,
            appearance.symbols_by_name,
            not appearance.is_digits,
            notation=notation,
            in_japanese=get_language() == "ja",
            may_end_unanswered=may_end_unanswered,
        )
    except BadLine as bad:
        with worded(_("Line %d") % bad.line):
            raise bad.refusal from None
    rows = [row for _line, row in paste.rows]
    check_row_count(len(rows))
    for line, row in paste.rows:
        with worded(_("Line %d") % line):
            check_reply(rules, row, rows)
    return paste


def check_reply(rules: Rules, row: Row, game: Sequence[Row]) -> None:
    """Refuse an impossible reply, and say how else the whole game could be read."""
    try:
        with worded():
            check_row(rules, row)
    except BadInput as error:
        error.readings = readings(rules, game)
        raise


def check_row_count(count: int) -> None:
    if count > settings.MAX_SOLVER_ROWS:
        message = _("The solver takes at most %d rows.") % settings.MAX_SOLVER_ROWS
        raise BadInput("too_many_rows", message)


def read_row(rules: Rules, item: object) -> Row:
    fields = _fields(item, Row._fields)
    guess = fields.get("guess")
    if not isinstance(guess, str):
        raise BadInput("bad_field", _("“guess” must be text, such as “0123”."))
    row = Row(as_code(guess), _number(fields, "bulls"), _number(fields, "cows"))
    with worded():
        rules.check_symbols(row.guess)
    return row


def as_number_or_text(text: str) -> int | str:
    """Typed text as a number where it is one; `read_query` refuses the rest by name."""
    text = as_code(text)
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else text


def _fields(data: object, known: Collection[str]) -> Mapping[str, object]:
    names = ", ".join(known)
    if not isinstance(data, dict):
        raise BadInput("bad_field", _("Expected an object with the fields %s.") % names)
    if unknown := [name for name in data if name not in known]:
        message = _("There is no field %(name)s. The fields are %(names)s.")
        raise BadInput("bad_field", message % {"name": repr(unknown[0][:40]), "names": names})
    return data


def _number(
    fields: Mapping[str, object], name: str, default: int | None = None, most: int = LARGEST_NUMBER
) -> int:
    value = _given(fields, name, default)
    if isinstance(value, float) and value.is_integer():  # In JSON, 6.0 is 6.
        value = int(value)
    if type(value) is not int or value < 0:
        raise BadInput("bad_field", _("“%s” must be a whole number, and not negative.") % name)
    if value > most:
        message = _("“%(name)s” must be at most %(most)d.") % {"name": name, "most": most}
        raise BadInput("bad_field", message)
    return value


def _flag(fields: Mapping[str, object], name: str, default: bool | None = None) -> bool:
    value = _given(fields, name, default)
    if not isinstance(value, bool):
        raise BadInput("bad_field", _("“%s” must be true or false.") % name)
    return value


def _given(fields: Mapping[str, object], name: str, default: object) -> object:
    value = fields.get(name, default)
    if value is None:
        raise BadInput("bad_field", _("“%s” is missing.") % name)
    return value
