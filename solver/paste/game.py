"""Reads a whole pasted text as a game.

The reader accepts only what it recognises, because a wrong reading is worse than a question. Every
line is part of a row, or known to be harmless, or a doubt, or the reason for a refusal.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from solver.engine.refusals import Refusal
from solver.engine.rules import Code, Row, Rules
from solver.paste import refusals
from solver.paste.deciding import LEGEND, decide
from solver.paste.guesses import GuessFinder, Spelling, with_stand_ins
from solver.paste.legend import turned_by
from solver.paste.plain_rows import needs_plain_rows, read_rows
from solver.paste.refusals import BadLine
from solver.paste.replies import readings_of
from solver.paste.rows import Entry
from solver.paste.sorting import Sorter
from solver.paste.strays import why_unreadable
from solver.paste.unwrap import Line, lines_of

__all__ = ["BadLine", "Doubt", "Paste", "read_game"]

CUSTOMARY = {"ja": "hit-blow", "ko": "strike-ball", "zh": "a-b"}
_KANA = re.compile("[ぁ-ゖァ-ヺ]{2}")


class Doubt(NamedTuple):
    """A line that was not understood, and so may change a row."""

    row: int | None  # Counting from 1. None if the line is above every row.
    line: int
    text: str


@dataclass(frozen=True)
class Paste:
    rows: list[tuple[int, Row]]  # Each with the line of its guess, counting from 1.
    skipped: list[tuple[int, str]]
    notation: str | None = None
    # Every line that is not blank: its number, its text, and the rows that it is part of.
    lines: list[tuple[int, str, list[Row]]] = field(default_factory=list)
    unanswered: Code | None = None
    doubts: list[Doubt] = field(default_factory=list)
    followed: frozenset[int] = frozenset()  # The lines of headers and legends that were understood.
    # The new colour of each symbol that the text recolours. See `with_stand_ins`.
    recoloured: Mapping[str, str] = field(default_factory=dict)


def read_game(
    text: str,
    rules: Rules,
    colours: Mapping[str, str],
    in_colour: bool,
    *,
    notation: str | None = None,
    in_japanese: bool = False,
    language: str = "",
    may_end_unanswered: bool = False,
) -> Paste:
    """Reads a text as a game, or raises `BadLine`.

    `colours` gives the symbol for each colour's name, in lower case. `language` is the user's, such
    as "ko", and settles whether the letter B means bulls or cows. `in_japanese` is the same as
    `language="ja"`.
    """
    lines = lines_of(text)
    try:
        if needs_plain_rows(rules) and not _is_in_colours(lines, rules, colours):
            return _plainly(lines, rules, notation, may_end_unanswered)
        sorter, guesses, recoloured = _sorted_in_any_box(lines, rules, colours)
        entries = sorter.entries
        answered, unanswered = entries, None
        if may_end_unanswered and entries and not entries[-1].reply:
            answered, unanswered = entries[:-1], guesses.pop()
        _check_answers(answered, sorter)
        is_mastermind = in_colour and rules.repeats and rules.symbols < 9
        customary = CUSTOMARY.get("ja" if in_japanese else language.partition("-")[0])
        customary = customary or _customary(text, answered, is_mastermind)
        name, rows = decide(answered, guesses, sorter.legend, notation, customary)
    except BadLine as bad:
        bad.text = next(line.original for line in lines if line.number == bad.line)
        raise

    by_line: dict[int, list[Row]] = {entries[-1].lines[0]: []} if unanswered else {}
    for entry, row in zip(answered, rows, strict=True):
        for number in entry.lines:
            by_line.setdefault(number, []).append(row)
    starts = [entry.lines[0] for entry in answered]
    not_followed = _not_followed(sorter, name)
    doubted = {*sorter.doubts, *_odd_halves(answered)}
    if not _are_bare(answered):
        doubted |= {number for number in not_followed if sorter.headings[number] is None}
    elif notation and not unanswered:  # The person has said what the numbers mean.
        doubted -= not_followed
    return Paste(
        rows=list(zip(starts, rows, strict=True)),
        skipped=[(line.number, line.original) for line in lines if line.number not in by_line],
        notation=name,
        lines=[(line.number, line.original, by_line.get(line.number, [])) for line in lines],
        unanswered=unanswered,
        doubts=[_doubt(line, starts) for line in lines if line.number in doubted],
        followed=frozenset(sorter.headings.keys() - not_followed),
        recoloured=recoloured,
    )


def _is_in_colours(lines: Sequence[Line], rules: Rules, colours: Mapping[str, str]) -> bool:
    """Whether a game of two pegs has every guess written in colours.

    Two digits look like a reply, but two colours do not, so the usual reader can take such a text.
    """
    if not rules.is_usual:
        return False
    try:
        entries = _sorted_in_any_box(lines, rules, colours)[0].entries
    except BadLine:
        return False
    return {entry.guess.spelling for entry in entries} == {Spelling.COLOURS}


def _plainly(
    lines: Sequence[Line], rules: Rules, notation: str | None, may_end_unanswered: bool
) -> Paste:
    name, found, doubted, unanswered = read_rows(lines, rules, notation, may_end_unanswered)
    by_line = {number: [row] for numbers, row in found for number in numbers}
    by_line |= {unanswered.lines[0]: []} if unanswered else {}
    starts = [numbers[0] for numbers, _row in found]
    return Paste(
        rows=[(numbers[0], row) for numbers, row in found],
        skipped=[(line.number, line.original) for line in lines if line.number not in by_line],
        notation=name,
        lines=[(line.number, line.original, by_line.get(line.number, [])) for line in lines],
        unanswered=unanswered.guess.written if unanswered else None,
        doubts=[_doubt(line, starts) for line in lines if line.number in doubted],
    )


def _sorted_in_any_box(
    lines: Sequence[Line], rules: Rules, colours: Mapping[str, str]
) -> tuple[Sorter, list[Code], Mapping[str, str]]:
    """Sorts the lines using the game's colours, or failing that, another edition's colours.

    Returns the sorter, the guesses, and any symbols that changed colour. See `with_stand_ins`.
    """
    try:
        return *_sorted(lines, rules, colours), {}
    except BadLine as first:
        others, recoloured = with_stand_ins(colours, rules, lines)
        if not recoloured:
            raise
        try:
            return *_sorted(lines, rules, others), recoloured
        except BadLine as second:
            raise second if second.line > first.line else first from None


def _sorted(
    lines: Sequence[Line], rules: Rules, colours: Mapping[str, str]
) -> tuple[Sorter, list[Code]]:
    sorter = Sorter(rules, GuessFinder(rules, colours), lines)
    sorter.sort()
    if lines and not sorter.entries:
        raise BadLine(lines[0].number, refusals.NoRows())
    written = [entry.guess.written for entry in sorter.entries]
    guesses = list(map(sorter.finder.decoder(written), written))
    for entry, guess in zip(sorter.entries, guesses, strict=True):
        try:
            rules.check_symbols(guess)
        except Refusal as refusal:
            raise BadLine(entry.lines[0], refusal) from None
    return sorter, guesses


def _doubt(line: Line, starts: Sequence[int]) -> Doubt:
    """Ties a doubted line to the last row that starts above it.

    If the line has a comment and starts a row, the doubt is about that row instead.
    """
    row = (bisect_right if line.comment else bisect_left)(starts, line.number)
    return Doubt(row or None, line.number, line.original)


def _customary(text: str, entries: Sequence[Entry], is_mastermind: bool) -> str | None:
    """The notation to assume for an ambiguous B, judging by the text and the kind of game.

    Japanese replies or turn numbers mean Hit & Blow. A Japanese name or remark alone settles
    nothing, and stops B from being taken for black.
    """
    replies = "".join(token.text for entry in entries for token in entry.reply)
    if _KANA.search(replies) or re.search("[回手]目", text):
        return "hit-blow"
    return "black-white" if is_mastermind and not _KANA.search(text) else None


def _not_followed(sorter: Sorter, notation: str | None) -> set[int]:
    """The line numbers of the headers and legends that could not be applied.

    These are unknown headers, and a legend that reverses words which the rows do not use.
    """
    turned = turned_by(sorter.legend)
    is_unused = any(turned.values()) and notation not in (LEGEND, *turned)
    return {
        number
        for number, header in sorter.headings.items()
        if (header.is_unknown if header else is_unused)
    }


def _check_answers(entries: Sequence[Entry], sorter: Sorter) -> None:
    # In a duel each player both guesses and answers, and the rows are of two secrets.
    answering = {entry.answerer for entry in entries if entry.answerer != entry.guesser} - {None}
    for entry in entries:
        if entry.guesser in answering and entry.guesser != entries[0].guesser:
            raise BadLine(entry.lines[0], refusals.TwoGames())
    for entry in entries:
        if not entry.reply:
            raise _why_unanswered(entry, sorter)
        if not readings_of(entry.labelled_reply, sorter.length):
            raise BadLine(entry.lines[-1], why_unreadable(entry.reply, sorter.length))


def _why_unanswered(entry: Entry, sorter: Sorter) -> BadLine:
    """The refusal for a guess with no reply.

    A doubted line just below the guess was probably meant as the reply, so that line is blamed,
    unless the guesser said it.
    """
    below = sorter.doubts.get(entry.lines[0] + 1)
    if below and (below.speaker is None or below.speaker != entry.guesser):
        return BadLine(below.line.number, why_unreadable(below.tokens, sorter.length))
    return BadLine(entry.lines[0], refusals.NoReply())


def _odd_halves(entries: Sequence[Entry]) -> list[int]:
    """The line numbers to doubt where a reply is split over two lines.

    "1 cow" under "1 bull" may add to the reply or correct it. The second line is trusted only if it
    has no extra words, and either several replies are split or the game has just one row.
    """
    halves = [entry.rest for entry in entries if entry.rest]
    is_a_habit = len(halves) > 1 or len(entries) == 1
    return [half.line.number for half in halves if half.is_chatty or not is_a_habit]


def _are_bare(entries: Sequence[Entry]) -> bool:
    return all("numbers" in readings_of(entry.reply, len(entry.guess.written)) for entry in entries)
