"""Sorts a text's lines into guesses, their replies, headers and talk."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from solver.engine.refusals import Refusal, WrongLength
from solver.engine.rules import Rules
from solver.paste import refusals, talk
from solver.paste.clues import leaves_out_where
from solver.paste.guesses import Found, GuessFinder, Spelling
from solver.paste.notations import LABELS
from solver.paste.replies import bare_pair, gist, readings_of
from solver.paste.speakers import Speakers
from solver.paste.table import Header
from solver.paste.tokens import Token, texts
from solver.paste.unwrap import Line, bare
from solver.paste.vocabulary import GUESS_WORDS, NEGATIONS, NOTHING, tokens_of

LONGEST_LEAD = 6  # Unknown words before a guess, such as "let us go for".


class BadLine(Exception):
    def __init__(self, line: int, refusal: Refusal) -> None:
        self.line = line
        self.refusal = refusal


@dataclass
class Entry:
    """A guess, and whatever was said of it."""

    lines: list[int]  # The guess's first.
    guess: Found
    reply: list[Token]
    guesser: str | None
    answerer: str | None = None
    header: Header | None = None


@dataclass
class Sorter:
    rules: Rules
    finder: GuessFinder
    entries: list[Entry] = field(default_factory=list)
    header: Header | None = None
    speaker: str | None = None
    is_interrupted: bool = False  # Something else has been said since the last reply.

    def sort(self, lines: Sequence[Line]) -> list[Entry]:
        self.has_numbers = any(
            found.spelling is Spelling.NUMBER
            for line in lines
            for found in self.finder.find(tokens_of(bare(line.said)))
        )
        self.speakers = Speakers(lines, self.finder, self.has_numbers)
        headers = {line.number: header for line in lines if (header := self._header_in(line))}
        first_table = min((n for n, header in headers.items() if header.columns), default=0)
        for line in lines:
            try:
                if line.number in headers:
                    self.header = headers[line.number]
                else:
                    self._take(line, is_above_table=line.number < first_table)
            except Refusal as refusal:
                raise BadLine(line.number, refusal) from None
        return self.entries

    def _header_in(self, line: Line) -> Header | None:
        tokens = tokens_of(line.said[:500])
        found = self.finder.find(tokens)
        has_guess = any(each.spelling is not Spelling.DIGITS for each in found)
        is_reply = readings_of(tokens, self.rules.length) and not GUESS_WORDS & set(texts(tokens))
        if line.speaker is not None or has_guess or is_reply:
            return None
        return Header.read(line.said)

    @property
    def _unanswered(self) -> Entry | None:
        return self.entries[-1] if self.entries and not self.entries[-1].reply else None

    def _take(self, line: Line, is_above_table: bool) -> None:
        is_ruled = not line.whole.strip("-|+=:; ,\t")
        picked = self.header.pick(line.whole) if self.header and not is_ruled else None
        if picked is None:
            speaker, said = self.speakers.split(line, awaits_reply=bool(self._unanswered))
            self.speaker = self.speaker if speaker is None else speaker
            picked = bare(said)
        tokens = list(tokens_of(picked))
        if self._takes_reply(line.number, tokens):
            self.is_interrupted = False
            return
        guesses = self.finder.find(tokens)
        if guesses and not self._is_prose(tokens, guesses, is_above_table):
            self._take_rows(line.number, tokens, guesses)
            self.is_interrupted = False
        # The rest may be a title, empty cells or a ruled line.
        elif not (is_above_table or set(texts(tokens)) <= {"-", "+", "?", "*", "~"}):
            self._skip(tokens)

    def _skip(self, tokens: list[Token]) -> None:
        """Unless the line could have been meant as part of a row."""
        length, last = self.rules.length, self.entries[-1] if self.entries else None
        if readings_of(tokens, length) and not self._is_chatter(tokens):
            raise refusals.NoGuess
        if self._unanswered and leaves_out_where(texts(tokens), length):
            raise refusals.ClueLacksPlace
        if doubt := talk.doubt_about(tokens, self.rules, self.finder):
            raise doubt
        if last and self.speaker == last.answerer and talk.may_amend(tokens, last.reply, length):
            raise refusals.MayAmend
        if not (last or self.header or self.speaker) and talk.names_columns(tokens):
            self.header = Header()
        self.is_interrupted = True

    def _takes_reply(self, number: int, tokens: list[Token]) -> bool:
        if not self.entries or not readings_of(tokens, self.rules.length):
            return False
        entry = self.entries[-1]
        if not entry.reply:
            if self._is_chatter(tokens) or self._answers_own_guess():
                return False
            if entry.guess.spelling is Spelling.COLOURS and self._is_next_guess(tokens):
                return False
            entry.reply, entry.answerer = tokens, self.speaker
        elif self._completes(entry, tokens):
            entry.reply = [*entry.reply, *tokens]
        else:
            return False
        entry.lines.append(number)
        return True

    def _answers_own_guess(self) -> bool:
        """In a game in which someone else has been answering."""
        if len(self.entries) < 2:
            return False
        before, entry = self.entries[-2:]
        return self.speaker == entry.guesser == before.guesser != before.answerer

    def _is_next_guess(self, tokens: list[Token]) -> bool:
        """Coloured squares are a reply to some, and a guess to others."""
        written = [found.written for found in self.finder.find(tokens)]
        is_legal = [
            len(w) == self.rules.length and set(w) <= set(self.rules.alphabet) for w in written
        ]
        return any(is_legal) and tokens[0].text in self.finder.colours

    def _completes(self, entry: Entry, more: list[Token]) -> bool:
        """Whether `more` gives the count that a reply lacks, as "2 cows" does after "1 bull"."""
        is_counted = all(len(gist(part)) > 1 for part in (entry.reply, more))
        is_half = all(
            sum(w in LABELS and w != "a" for w in gist(p)) == 1 for p in (entry.reply, more)
        )
        is_whole = readings_of([*entry.reply, *more], self.rules.length)
        follows_on = self.speaker == entry.answerer and not self.is_interrupted
        return is_counted and is_half and bool(is_whole) and follows_on

    def _is_chatter(self, tokens: list[Token]) -> bool:
        """Kisses, and the "www" of Japanese laughter, in a game that is written otherwise."""
        last = next((entry.reply for entry in self.entries[:-3:-1] if entry.reply), None)
        if last is None or not _is_a_run(tokens) or _is_a_run(last):
            return False
        its_own = readings_of(tokens, self.rules.length).keys()
        return not its_own & readings_of(last, self.rules.length).keys()

    def _is_prose(self, tokens: list[Token], guesses: list[Found], is_above_table: bool) -> bool:
        found = guesses[0]
        lead, reply = gist(tokens[: found.start]), tokens[found.end :]
        if len(guesses) == 1 and readings_of(reply, self.rules.length):
            return is_above_table and bool(lead)
        if found.spelling is Spelling.LETTERS and found.end - found.start == 1:
            goes_on = any(len(word) > 2 and word.isalpha() for word in gist(reply)[:1])
            return self.has_numbers or bool(lead) or (goes_on and not LABELS & set(gist(reply)))
        return is_above_table or (
            len(guesses) == 1 and talk.is_a_year(tokens, found, not self.entries)
        )

    def _take_rows(self, number: int, tokens: list[Token], guesses: list[Found]) -> None:
        lead = tokens[: guesses[0].start]
        for found, following in zip(guesses, [*guesses[1:], None], strict=True):
            if len(found.written) != self.rules.length:
                raise WrongLength(given=len(found.written), length=self.rules.length)
            reply = tokens[found.end : following.start if following else None]
            if gist(reply)[:1] == ["?"]:  # As in "is it 0123?".
                reply = reply[texts(reply).index("?") + 1 :]
            if len(guesses) == 1 and self._is_reply_first(lead, reply):
                lead, reply = [], [*lead, *reply]
            self._check_lead(lead, found, reply)
            self._check_digits(found, reply)
            reply = reply if gist(reply) else []
            answerer = self.speaker if reply else None
            self.entries.append(Entry([number], found, reply, self.speaker, answerer, self.header))

    def _is_reply_first(self, lead: list[Token], reply: list[Token]) -> bool:
        said = gist(lead)
        if not any(word.isdigit() or word in NOTHING for word in said) or len(said) < 2:
            return False
        return bool(readings_of([*lead, *reply], self.rules.length))

    def _check_lead(self, lead: list[Token], found: Found, reply: list[Token]) -> None:
        """Before a guess may stand its turn's number, and a few words that say nothing of it."""
        words = [word for word in gist(lead) if word not in ("-", "#", "a")]
        numbers = [word for word in words if word.isdigit()]
        is_turn = (
            len(numbers) == 1 and len(numbers[0]) <= 2 and found.spelling is not Spelling.DIGITS
        )
        is_telling = any(word in LABELS or word in NEGATIONS for word in words)
        if (numbers and not is_turn) or is_telling or len(words) > LONGEST_LEAD:
            raise refusals.UnreadableReply if gist(reply) or is_telling else refusals.NoReply

    def _check_digits(self, found: Found, reply: list[Token]) -> None:
        """In "1 2 3 1 black", the last digit may be the count of a guess that is one short."""
        if found.spelling is not Spelling.DIGITS or not reply or reply[0].follows_a_pause:
            return
        words = gist(reply)
        is_uncounted = words == ["0"] or (
            len(words) == 1 and len(words[0]) > 2 and words[0] in LABELS
        )
        if is_uncounted:
            raise WrongLength(given=self.rules.length - 1, length=self.rules.length)


def _is_a_run(tokens: list[Token]) -> bool:
    words = gist(tokens)
    return len(words) == 1 and (set(words[0]) <= {"w"} or set(words[0]) <= {"x", "o"})


def with_header(entry: Entry) -> list[Token]:
    """An entry's reply, with its header's words beside two bare numbers."""
    pair = bare_pair(gist(entry.reply))
    if not (pair and entry.header and entry.header.labels):
        return entry.reply
    return [
        Token(str(part)) for both in zip(pair, entry.header.labels, strict=True) for part in both
    ]
