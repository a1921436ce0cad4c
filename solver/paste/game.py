"""Sorts a text's lines into rows, a header and the rest. No line is dropped unreported."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from solver.engine.refusals import Refusal, WrongLength
from solver.engine.rules import Row, Rules
from solver.paste import refusals
from solver.paste.guesses import GuessFinder
from solver.paste.replies import Notation, completes, has_reply, is_only_a_reply, read_reply, tidy
from solver.paste.table import Header
from solver.paste.words import FILLER, LABELS, is_number, plain, tokens_of, without_speaker


class BadLine(Exception):
    def __init__(self, line: int, refusal: Refusal) -> None:
        self.line = line
        self.refusal = refusal


@dataclass(frozen=True)
class Paste:
    rows: list[tuple[int, Row]]  # Each with its line, counting from 1.
    skipped: list[tuple[int, str]]


@dataclass
class _Entry:
    line: int
    guess: str
    reply: list[str]
    header: tuple[str, ...] = ()
    may_be_a_title: bool = False


@dataclass
class _Sorter:
    rules: Rules
    finder: GuessFinder
    header: Header | None = None
    entries: list[_Entry] = field(default_factory=list)
    skipped: list[int] = field(default_factory=list)

    def take(self, number: int, line: str, is_above_header: bool) -> None:
        if not self.finder.find(tokens_of(line)) and (header := Header.read(line)):
            self.header = header
            return
        if set(tokens_of(line)) <= {"-", "+"} and not self.awaits_reply:
            return  # Empty cells, or a ruled line.
        tokens = tokens_of(self.header.pick(line) if self.header else line)
        said = tokens_of(without_speaker(line))
        if self.finder.find(tokens):
            self.take_rows(number, tokens, said, is_above_header)
        elif self.awaits_reply and is_only_a_reply(said):
            self.entries[-1].reply = said
        elif self.entries and completes(self.entries[-1].reply, said):
            self.entries[-1].reply += said
        else:
            if not is_above_header:
                self.refuse_broken_row(tokens)
            self.skipped.append(number)

    @property
    def awaits_reply(self) -> bool:
        return bool(self.entries) and not has_reply(self.entries[-1].reply)

    def take_rows(self, number: int, tokens: list[str], said: list[str], is_above: bool) -> None:
        guesses = self.finder.find(tokens)
        before, after = tokens[: guesses[0].start], tidy(tokens[guesses[-1].end :])
        is_prose = any(t.isalpha() and t not in FILLER and t in said for t in before + after)
        # A year in a title looks like a guess, and so does a word such as "face".
        is_a_word = guesses[0].written == tokens[guesses[0].start] and guesses[0].written.isalpha()
        is_digits = is_number(tokens[guesses[0].start])
        could_be = is_above or (is_prose and (is_a_word or (is_digits and not self.entries)))
        numbers = sum(map(is_number, after))
        is_scored = numbers and (any(t in LABELS for t in after) or (numbers > 1 and not is_above))
        may_be_a_title = could_be and not is_scored
        labels = self.header.labels if self.header else ()
        for guess, following in zip(guesses, [*guesses[1:], None], strict=True):
            reply = tokens[guess.end : following.start if following else None]
            counts = sum(map(is_number, before))
            if len(guesses) == 1 and counts and any(t in LABELS and len(t) > 1 for t in before):
                reply = before + reply
            elif len(guesses) == 1 and counts == 2 and not reply:
                reply = before
            self.entries.append(_Entry(number, guess.written, reply, labels, may_be_a_title))

    def refuse_broken_row(self, tokens: list[str]) -> None:
        """A line with no guess is only skipped if it could not have been meant as a row."""
        for index, token in enumerate(tokens):
            if is_number(token) and len(token) > 1 and is_only_a_reply(tokens[index + 1 :]):
                if len(token) == self.rules.length - 1 and "0" in self.rules.alphabet:
                    raise refusals.LostZero(given=len(token), length=self.rules.length)
                raise WrongLength(given=len(token), length=self.rules.length)
        counts = sum(map(is_number, tidy(tokens)))
        labels = sum(token in LABELS for token in tokens)
        has_colours = sum(token in self.finder.colours for token in tokens) > 1
        is_marks = tokens[1:] and all(token in LABELS and len(token) == 1 for token in tokens[1:])
        is_total = tokens[:1] in (["total"], ["sum"])
        if not is_total and (counts > 1 or has_colours or is_marks or (counts and labels == 1)):
            raise refusals.NoGuess


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadLine(line, refusal) from None


def read_game(text: str, rules: Rules, colours: Mapping[str, str], in_colour: bool) -> Paste:
    """`colours` gives the symbol for each colour's name, in lower case."""
    originals = re.split(r"\r*\n|[\r\x0b\x0c\x85\u2028\u2029]", text)
    lines = [plain(line) for line in originals]
    sorter = _Sorter(rules, GuessFinder(rules, colours))
    header_at = next((n for n, line in enumerate(lines, 1) if Header.read(line)), 0)
    for number, line in enumerate(lines, 1):
        if line.strip():
            with _at(number):
                sorter.take(number, line, is_above_header=number < header_at)

    titles = [e for e in sorter.entries if e.may_be_a_title and not is_only_a_reply(e.reply)]
    entries = [entry for entry in sorter.entries if entry not in titles]
    skipped = sorted({*sorter.skipped, *(entry.line for entry in titles)})
    if skipped and not entries:
        raise BadLine(skipped[0], refusals.NoRows())

    decode = sorter.finder.decoder([entry.guess for entry in entries])
    replies = [entry.reply for entry in entries]
    notations = {
        header: Notation.of(replies, header, rules.length, in_colour)
        for header in {entry.header for entry in entries}
    }
    rows = []
    for entry in entries:
        with _at(entry.line):
            rules.check_symbols(guess := decode(entry.guess))
            rows.append((entry.line, Row(guess, *read_reply(entry.reply, notations[entry.header]))))
    return Paste(rows, [(number, originals[number - 1].strip()) for number in skipped])
