"""Draws a riddle's reasoning, for the solver and for every board."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from django import template
from django.utils.safestring import SafeString, mark_safe

from solver.appearance import Appearance
from solver.claims import WRONGLY_MARKED
from solver.engine.deduction import Mark, Step
from solver.engine.riddles import Riddle
from solver.reasoning import LEVELS, Teller, clue_in_words
from solver.templatetags.pegs import pegs

register = template.Library()
register.filter(clue_in_words)
register.filter("level_name", lambda level: LEVELS[level])


@dataclass(frozen=True)
class Told:
    paragraphs: list[SafeString]
    clues: str
    marks: str


def _teller(riddle: Riddle, appearance: Appearance | bool, numbers: Sequence[int] = ()) -> Teller:
    return Teller(riddle.rows, partial(pegs, appearance=appearance), numbers)


@register.filter
def as_note(mark: Mark) -> str:
    """A mark as a board's script reads it: `3:out` (no 3 in the code) or `4@1:in` (4 is first)."""
    key = f"{mark.symbol}@{mark.place}" if mark.place else mark.symbol
    return f"{key}:{'in' if mark.is_in else 'out'}"


@register.simple_tag
def tell(
    step: Step, riddle: Riddle, appearance: Appearance | bool, numbers: Sequence[int] = ()
) -> Told:
    teller = _teller(riddle, appearance, numbers)
    # Safe, because the text holds only the site's own sentences and the HTML of `pegs`.
    paragraphs = [mark_safe(words) for words in teller.tell(step)]
    clues = " ".join(str(teller.number(clue)) for clue in step.clues)
    return Told(paragraphs, clues, ",".join(map(as_note, step.marks)))


@register.simple_tag
def wrong_mark(mark: Mark, riddle: Riddle, appearance: Appearance | bool) -> SafeString:
    return mark_safe(_teller(riddle, appearance).claim([mark], sentences=WRONGLY_MARKED))


@register.inclusion_tag("solver/reasoning.html")
def step_through(
    riddle: Riddle, appearance: Appearance | bool, numbers: Sequence[int] = ()
) -> dict[str, Any]:
    return {"riddle": riddle, "appearance": appearance, "numbers": numbers}


@register.filter
def places(riddle: Riddle) -> range:
    return range(1, riddle.rules.length + 1)
