"""Reads and checks a question for the solver. The page, the API and the command all use it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from solver.answers import schema
from solver.answers.errors import FAULTS, BadInput, worded
from solver.appearance import Appearance, usual_style
from solver.engine.position import check_row
from solver.engine.refusals import TooManyToList
from solver.engine.rules import MOST_LISTED, Reply, Row, Rules, Told, as_code
from solver.engine.slips import readings
from solver.engine.strategies import Strategy
from solver.paste.game import BadLine, Paste, read_game
from solver.paste.notations import BY_NAME

Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True)
class Query:
    rules: Rules
    rows: tuple[Row, ...] = ()
    options: schema.Options = field(default_factory=schema.Options)
    # How the game's text was read, line by line. Empty if the game was given as rows.
    paste: Paste = field(default_factory=lambda: Paste([], []))


def read_query(data: object) -> Query:
    """Checks the rules, then the game, then the options, and refuses the first fault found."""
    fields = _known_fields(schema.Query, data)
    rules, paste = read_rules(fields), Paste([], [])
    if "text" not in fields:
        rows = read_rows(rules, checked(schema.Rows, fields).rows)
    elif fields.get("rows"):
        raise BadInput("bad_field", _("Give “rows” or “text”, not both."))
    else:
        paste = read_text(
            rules, fields["text"], Appearance(usual_style(rules)), fields.get("notation")
        )
        rows = tuple(row for _line, row in paste.rows)
    options = checked(schema.Options, fields)
    options.rate = [rules.spell(guess) for guess in options.rate]
    if options.rate and not rules.can_be_listed:
        with worded():
            raise TooManyToList(most=f"{MOST_LISTED:,}")
    for number, guess in enumerate(options.rate, 1):
        with worded(_("Guess %d of “rate”") % number):
            rules.check_symbols(guess)
    return Query(rules, rows, options, paste)


def read_rules(fields: Mapping[str, object]) -> Rules:
    with worded():
        if "words" not in fields:
            size = checked(schema.Size, fields).model_dump()
            return Rules(**size, reply=checked(schema.Reply, fields).reply)
        if sizes := [name for name in schema.Size.model_fields if name in fields]:
            raise BadInput("bad_field", _("Give “words” or “%s”, not both.") % sizes[0])
        return Rules.of_words(
            checked(schema.Words, fields).words, checked(schema.Reply, fields).reply
        )


def written(rules: Rules, reply: Reply) -> dict[str, int]:
    """A reply's fields as the API names them: "bulls" and "cows", or just "bulls" or "total"."""
    return reply._asdict() if rules.reply is Told.BOTH else {rules.reply.value: sum(reply)}


def read_rows(rules: Rules, items: Sequence[object]) -> tuple[Row, ...]:
    rows = read_unchecked_rows(rules, items)
    for number, row in enumerate(rows, 1):
        with worded(_("Row %d") % number):
            check_reply(rules, row, rows)
    return rows


def read_unchecked_rows(rules: Rules, items: Sequence[object]) -> tuple[Row, ...]:
    """Reads rows and checks their guesses, but not whether their replies are possible."""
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
    given = checked(schema.Text, {"text": text, "notation": notation})
    try:
        paste = read_game(
            given.text.encode(errors="replace").decode(),  # A lone surrogate cannot be shown.
            rules,
            appearance.symbols_by_name,
            not appearance.is_digits,
            notation=given.notation,
            language=get_language() or "",
            may_end_unanswered=may_end_unanswered,
        )
    except BadLine as bad:
        with worded(_("Line %d") % bad.line, bad.text):
            raise bad.refusal from None
    rows = [row for _line, row in paste.rows]
    if len(rows) > settings.MAX_SOLVER_ROWS:
        message = _(
            "This text has %(rows)d rows, and the solver takes at most %(most)d rows. "
            "Leave out every game but one, and try again."
        )
        counts = {"rows": len(rows), "most": settings.MAX_SOLVER_ROWS}
        raise BadInput("too_many_rows", message % counts)
    written = {number: said for number, said, _rows in paste.lines}
    for line, row in paste.rows:
        with worded(_("Line %d") % line, written[line]):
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
    model = schema.ROWS[rules.reply]
    given = checked(model, _known_fields(model, item)).model_dump()
    guess, *counts = rules.spell(given.pop("guess")), *given.values()
    row = Row(guess, *counts) if rules.reply is Told.BOTH else rules.row_of(guess, *counts)
    with worded():
        rules.check_symbols(row.guess)
    return row


def as_number_or_text(text: str) -> int | str:
    """Typed text as a number, if it is one. Other text is kept for a later check to refuse."""
    text = as_code(text)
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else text


def checked(model: type[Model], fields: Mapping[str, object]) -> Model:
    """Validates `fields` with pydantic, and refuses the first fault in the user's language."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
    name, kind = str(fault["loc"][0]), fault["type"]
    if fault["input"] is None and kind in ("int_type", "bool_type"):
        kind = "missing"
    values = {"name": name, "most": fault.get("ctx", {}).get("le")}
    own_sentences = {
        "guess": _("“guess” must be text, such as “0123”."),
        "rate": _("“rate” must be a list of up to %d guesses, each as text.") % schema.MOST_RATED,
        "words": _("“words” must be a list, with each word as text."),
        "reply": _("“reply” must be one of: %s.") % ", ".join(Told),
        "strategy": _("“strategy” must be one of: %s.") % ", ".join(Strategy),
        "notation": _("“notation” must be one of: %s.") % ", ".join(BY_NAME),
    }
    usual = str(FAULTS.get(kind, _("“%(name)s” cannot be read."))) % values
    raise BadInput("bad_field", own_sentences.get(name, usual))


def _known_fields(model: type[BaseModel], data: object) -> Mapping[str, object]:
    """Refuses unknown fields first, since a misspelt name is the likely cause of other faults."""
    names = ", ".join(model.model_fields)
    if not isinstance(data, dict):
        raise BadInput("bad_field", _("Expected an object with the fields %s.") % names)
    if unknown := [name for name in data if name not in model.model_fields]:
        message = _("There is no field %(name)s. The fields are %(names)s.")
        raise BadInput("bad_field", message % {"name": repr(unknown[0][:40]), "names": names})
    return data
