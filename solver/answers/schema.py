"""What the API takes and answers. These models check a request, build the answer and write the
OpenAPI description, in which their names and docstrings appear.
"""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, SkipValidation, StrictBool
from pydantic.json_schema import SkipJsonSchema

from solver.engine.rules import ANY_LENGTH, ANY_SYMBOL_COUNT, MOST_WORDS, Told
from solver.engine.slips import Misreading
from solver.engine.strategies import Strategy
from solver.paste.notations import BY_NAME

PAGE = 100
MOST_RATED = 20


def _whole(value: object) -> object:
    """Accepts 6.0 as 6, since JSON does not tell the two apart."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _stated(allowed: range) -> dict[str, Any]:
    """Publishes a range in the schema without checking it.

    The engine enforces the range, and has its own error code for it.
    """
    return {"minimum": allowed[0], "maximum": allowed[-1]}


Number = Annotated[int, Field(strict=True, ge=0, le=1_000_000), BeforeValidator(_whole)]
PageSize = Annotated[int, Field(strict=True, ge=0, le=10_000), BeforeValidator(_whole)]
Count = Annotated[int, Field(ge=0)]
Mean = Annotated[float, AfterValidator(lambda value: round(value, 4))]
IfTold = Annotated[Count | None, Field(exclude_if=lambda count: count is None)]
Code = Annotated[
    str, Field(description="Symbols with nothing between them, or a word of the list.")
]


class Row(BaseModel, extra="forbid"):
    guess: Code
    bulls: Number
    cows: Number


class BullsRow(BaseModel, extra="forbid"):
    """A row where the reply is "bulls"."""

    guess: Code
    bulls: Number


class TotalRow(BaseModel, extra="forbid"):
    """A row where the reply is "total"."""

    guess: Code
    total: Number


ROWS: dict[Told, type[BaseModel]] = {Told.BOTH: Row, Told.BULLS: BullsRow, Told.TOTAL: TotalRow}
AnyRow = Row | BullsRow | TotalRow


class Reply(BaseModel):
    reply: Told = Field(Told.BOTH, description="What a reply tells. A full total is not yet a win.")


class Size(BaseModel):
    symbols: Number = Field(
        description="Up to nine symbols are written 1-n, and more 0-9 and then A-F.",
        json_schema_extra=_stated(ANY_SYMBOL_COUNT),
    )
    length: Number = Field(json_schema_extra=_stated(ANY_LENGTH))
    repeats: StrictBool
    leading_zero: StrictBool = True


class Words(BaseModel):
    words: list[str] = Field(
        description="The only secrets and guesses, in place of symbols, length and repeats.",
        json_schema_extra={"minItems": 1, "maxItems": MOST_WORDS},
    )


class Rows(BaseModel):
    # `read_rows` checks the rows in order against the rules, so that the first bad row is named.
    rows: list[SkipValidation[AnyRow]] = []


class Text(BaseModel):
    text: str = Field(default_factory=str, description="A written game, in place of rows.")
    notation: Literal[*BY_NAME, None] = Field(  # type: ignore[valid-type]
        None, description="How the text's replies are written. A refusal lists the choices."
    )


class Options(BaseModel):
    strategy: Strategy = Strategy.MINIMAX
    offset: Number = 0
    limit: PageSize = PAGE
    rate: list[Code] = Field(
        default=[], max_length=MOST_RATED, description="Next guesses to be priced."
    )


def _size_or_words(described: dict[str, Any]) -> None:
    del described["required"]
    described["oneOf"] = [{"required": ["symbols", "length", "repeats"]}, {"required": ["words"]}]


class Query(
    Options, Text, Rows, Words, Reply, Size, extra="forbid", json_schema_extra=_size_or_words
):
    """The rules, the game so far as rows or as text, and what is wanted of the answer."""


class Suggestion(BaseModel):
    guess: Code
    worst: Count = Field(description="The size of its largest reply group.")
    could_win: bool
    exact: bool = Field(description="False if time ran out. With fewest, true means proven.")
    to_go: Mean | SkipJsonSchema[None] = Field(
        default_factory=lambda: None,
        exclude_if=lambda value: value is None,
        description="With fewest: the expected number of guesses from here, this one included.",
    )
    price: Mean | SkipJsonSchema[None] = Field(
        default_factory=lambda: None,
        exclude_if=lambda value: value is None,
        description="With fewest: its to_go, less that of the suggestion.",
    )


class Rating(BaseModel):
    guess: Code
    to_go: Mean = Field(description="Expected guesses, this one included, if the rest are perfect.")
    price: Mean = Field(description="Its to_go, less that of the best guess.")
    exact: bool = Field(description="False for an estimate.")
    worst: Count = Field(description="The size of its largest reply group.")
    could_win: bool


class Skipped(BaseModel):
    line: Count
    text: str


class Doubt(BaseModel):
    """A line of the text that was not understood, and so may change a row."""

    row: Count | None = Field(description="The row before it, from 1. Null above the first row.")
    line: Count
    text: str


class Repair(BaseModel):
    row: Count = Field(description="Rows count from 1.")
    bulls: IfTold = None
    cows: IfTold = None
    total: IfTold = None
    remaining: Count


class Reading(BaseModel):
    reading: Misreading
    remaining: Count


class Answer(BaseModel):
    total: Count
    counts: list[Count] = Field(description="Codes left after each row. Empty in a long puzzle.")
    remaining: Count | None = Field(description="Null in a long puzzle, unless all were found.")
    codes: list[Code] = Field(description="One page of the remaining codes, lowest first.")
    rows: list[AnyRow] = Field(description="As they were read.")
    skipped: list[Skipped] = Field(description="Lines of the text that held no row.")
    doubts: list[Doubt] = Field(description="Check these before trusting the rest.")
    notation: str | None = Field(description="The text's; or mixed, or legend. Null with no text.")
    solved: bool
    repairs: list[Repair] = Field(description="If nothing fits: changed replies, likeliest first.")
    readings: list[Reading] = Field(description="If nothing fits: other readings that do.")
    suggestion: Suggestion | None = Field(description="Null once solved, and when nothing fits.")
    alternatives: list[Suggestion]
    ratings: list[Rating] = Field(description="For each guess in rate. Empty if nothing fits.")


class Choice(BaseModel):
    """A notation that fits a text, with what it makes of the line that is named."""

    notation: str
    meaning: str
    row: Row


class Problem(BaseModel):
    code: str
    message: str
    choices: list[Choice] = Field([], exclude_if=lambda choices: not choices)


class Error(BaseModel):
    error: Problem
