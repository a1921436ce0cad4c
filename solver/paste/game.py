"""Reads a whole text. It recognises and does not guess: a wrong reading is worse than a question.

Every line is part of a row, or is listed as skipped, or is the reason for a refusal.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from solver.engine.refusals import Refusal
from solver.engine.rules import Code, Reply, Row, Rules
from solver.paste import refusals, talk
from solver.paste.deciding import ways_to_read
from solver.paste.guesses import GuessFinder
from solver.paste.notations import BY_NAME
from solver.paste.replies import bare_pair, gist, readings_of
from solver.paste.sorting import BadLine, Entry, Sorter, with_header
from solver.paste.unwrap import lines_of

__all__ = ["BadLine", "Paste", "read_game"]

_KANA = re.compile("[ぁ-ゖァ-ヺ]{2}")


@dataclass(frozen=True)
class Paste:
    rows: list[tuple[int, Row]]  # Each with the line of its guess, counting from 1.
    skipped: list[tuple[int, str]]
    notation: str | None = None
    # Every line that is not blank: its number, its text, and the rows that it is part of.
    lines: list[tuple[int, str, list[Row]]] = field(default_factory=list)
    unanswered: Code | None = None


def read_game(
    text: str,
    rules: Rules,
    colours: Mapping[str, str],
    in_colour: bool,
    *,
    notation: str | None = None,
    in_japanese: bool = False,
    may_end_unanswered: bool = False,
) -> Paste:
    """`colours` gives the symbol for each colour's name, in lower case."""
    lines, finder = lines_of(text), GuessFinder(rules, colours)
    entries = Sorter(rules, finder).sort(lines)
    if lines and not entries:
        raise BadLine(lines[0].number, refusals.NoRows())
    decode = finder.decoder([entry.guess.written for entry in entries])
    guesses = [_checked(entry, decode(entry.guess.written), rules) for entry in entries]
    last = entries[-1] if entries else None
    unanswered = guesses.pop() if may_end_unanswered and last and not last.reply else None
    answered = entries[: len(guesses)]
    _check_one_game(answered)

    said = "".join(token.text for entry in answered for token in entry.reply)
    if in_japanese or _KANA.search(said) or re.search("[回手]目", text):
        customary: str | None = "hit-blow"
    else:  # A Japanese name or remark alone leaves it open.
        customary = None if _KANA.search(text) else _customary(rules, in_colour)
    name, replies = _decide(answered, guesses, rules.length, notation, customary)
    rows = [Row(guess, *reply) for guess, reply in zip(guesses, replies, strict=True)]
    by_line: dict[int, list[Row]] = {last.lines[0]: []} if last and unanswered else {}
    for entry, row in zip(answered, rows, strict=True):
        for number in entry.lines:
            by_line.setdefault(number, []).append(row)
    return Paste(
        rows=[(entry.lines[0], row) for entry, row in zip(answered, rows, strict=True)],
        skipped=[(line.number, line.original) for line in lines if line.number not in by_line],
        notation=name,
        lines=[(line.number, line.original, by_line.get(line.number, [])) for line in lines],
        unanswered=unanswered,
    )


def _checked(entry: Entry, guess: Code, rules: Rules) -> Code:
    try:
        rules.check_symbols(guess)
    except Refusal as refusal:
        raise BadLine(entry.lines[0], refusal) from None
    return guess


def _check_one_game(entries: Sequence[Entry]) -> None:
    """In a duel each player both guesses and answers, and the rows are of two secrets."""
    answering = {entry.answerer for entry in entries if entry.answerer != entry.guesser} - {None}
    for entry in entries:
        if entry.guesser in answering and entry.guesser != entries[0].guesser:
            raise BadLine(entry.lines[0], refusals.TwoGames())


def _customary(rules: Rules, in_colour: bool) -> str | None:
    """The notation that a lone B belongs to, where that is settled by custom."""
    return "black-white" if in_colour and rules.repeats and rules.symbols < 9 else None


def _decide(
    entries: Sequence[Entry],
    guesses: Sequence[Code],
    length: int,
    chosen: str | None,
    customary: str | None,
) -> tuple[str | None, list[Reply]]:
    if not entries:
        return None, []
    readings = [readings_of(with_header(entry), length) for entry in entries]
    for entry, found in zip(entries, readings, strict=True):
        if not found:
            why = talk.why_unreadable(entry.reply, length) if entry.reply else refusals.NoReply()
            raise BadLine(entry.lines[-1], why)
    wanted = [chosen] if chosen else []
    # Under a header whose words are not known, two bare numbers could be in either order.
    if not chosen and all(
        e.header and not e.header.labels and not e.header.columns and bare_pair(gist(e.reply))
        for e in entries
    ):
        wanted = ["numbers", "cows-first", "total-first"]
    ways = ways_to_read(readings, wanted)
    if chosen in BY_NAME and chosen not in ways:
        odd = next(e for e, found in zip(entries, readings, strict=True) if chosen not in found)
        raise BadLine(odd.lines[-1], refusals.NotInNotation())
    if not ways:
        odd = next(
            (
                e
                for e, r in zip(entries, readings, strict=True)
                if not r.keys() & readings[0].keys()
            ),
            entries[-1],
        )
        raise BadLine(odd.lines[-1], refusals.MixedNotations())
    if len(ways) == 1:
        return next(iter(ways.items()))
    differs = next(i for i in range(len(entries)) if len({way[i] for way in ways.values()}) > 1)
    is_b = any(set(word) == {"b"} for word in gist(entries[differs].reply))
    if is_b and customary and len(by_custom := ways_to_read(readings, [customary])) == 1:
        return next(iter(by_custom.items()))
    choices = {name: Row(guesses[differs], *way[differs]) for name, way in ways.items()}
    refusal = refusals.AmbiguousB if is_b else refusals.AmbiguousNotation
    raise BadLine(entries[differs].lines[-1], refusal(choices=choices))
