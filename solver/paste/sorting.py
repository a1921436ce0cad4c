"""Sorts a text's lines into guesses, their replies, headers, harmless talk and doubts."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from solver.engine.refusals import Refusal
from solver.engine.rules import Rules
from solver.paste import refusals, strays
from solver.paste.clues import in_letters, leaves_out_where
from solver.paste.guesses import Found, GuessFinder, Spelling
from solver.paste.harmless import is_harmless
from solver.paste.legend import legend_in, turned_by
from solver.paste.notations import BULL
from solver.paste.refusals import BadLine
from solver.paste.replies import LONGEST, gist, is_count, readings_of
from solver.paste.rows import Entry, Message, rows_in, unknown_words
from solver.paste.speakers import Speakers
from solver.paste.table import Header
from solver.paste.tokens import Token, texts
from solver.paste.unwrap import Line, bare
from solver.paste.vocabulary import AND, ASIDES, BUT, GUESS_WORDS, TOTALS, ZERO, tokens_of


@dataclass
class Sorter:
    rules: Rules
    finder: GuessFinder
    lines: Sequence[Line]
    entries: list[Entry] = field(default_factory=list)
    doubts: dict[int, Message] = field(default_factory=dict)  # By the number of the line.
    headings: dict[int, Header | None] = field(default_factory=dict)  # None is a legend.
    legend: dict[str, int] = field(default_factory=dict)
    header: Header | None = None
    speaker: str | None = None
    previous: Message | None = None
    titles: list[Message] = field(default_factory=list)  # Each has a number that may be a guess.
    leads: set[tuple[str, ...]] = field(default_factory=set)  # What has stood before guesses.

    def sort(self) -> None:
        self.has_numbers = any(
            found.spelling is Spelling.NUMBER
            for line in self.lines
            for found in self.finder.find(tokens_of(bare(line.said)))
        )
        self.speakers = Speakers(self.lines, self.finder, self.has_numbers)
        self.headers = {line.number: h for line in self.lines if (h := self._header_in(line))}
        self.first_table = min((n for n, each in self.headers.items() if each.columns), default=0)
        at = 0
        while at < len(self.lines):
            try:
                message = self._message(self.lines[at], self.lines[at + 1 : at + 3])
                self._take(message, self.lines[at + 1 : at + 3])
            except Refusal as refusal:
                raise BadLine(self.lines[at].number, refusal) from None
            self.previous = message if message.tokens else self.previous
            at += len(message.numbers)
        if self.titles and not self.entries:
            self._take_title(self.titles[0])

    @property
    def _waiting(self) -> Entry | None:
        return self.entries[-1] if self.entries and not self.entries[-1].reply else None

    def _header_in(self, line: Line) -> Header | None:
        tokens = tokens_of(line.said[:500])
        has_guess = any(each.spelling is not Spelling.DIGITS for each in self.finder.find(tokens))
        is_reply = readings_of(tokens, self.rules.length) and not GUESS_WORDS & set(texts(tokens))
        return None if line.speaker is not None or has_guess or is_reply else Header.read(line.said)

    def _message(self, line: Line, below: Sequence[Line]) -> Message:
        is_ruled = not line.whole.strip("-|+=:; ,\t")
        is_heading = line.number in self.headers
        picked = (
            self.header.pick(line.whole) if self.header and not (is_ruled or is_heading) else None
        )
        if picked is not None:
            return Message([line.number], line, self.speaker, picked, list(tokens_of(picked)))
        name, said = self.speakers.split(line, awaits_reply=bool(self._waiting))
        self.speaker = self.speaker if name is None or is_heading else name
        message = Message([line.number], line, self.speaker, said, list(tokens_of(bare(said))))
        message.has_odd_name = bool(name) and not self.speakers.is_surely_a_name(name or "", line)
        self._join_wrapped_clue(message, below)
        return message

    def _join_wrapped_clue(self, message: Message, below: Sequence[Line]) -> None:
        """Only where it makes no sense without the rest."""
        guesses = self.finder.find(message.tokens)
        clue, more = message.tokens[guesses[-1].end if guesses else 0 :], list[Token]()
        is_wanted = clue and (guesses or self._waiting) and in_letters(texts(clue))
        if is_wanted and not readings_of(clue, self.rules.length):
            for count, line in enumerate(below, 1):
                more += tokens_of(bare(line.whole[:300]))
                if set(readings_of([*clue, *more], self.rules.length)) == {"clue"}:
                    message.tokens += more
                    message.numbers += [each.number for each in below[:count]]
                    return

    def _take(self, message: Message, below: Sequence[Line]) -> None:
        if self._takes_heading(message) or self._takes_reply(message):
            return
        guesses, length = self.finder.find(message.tokens), self.rules.length
        is_above_table = message.line.number < self.first_table
        if not guesses or message.is_prose(guesses, length, self.has_numbers, is_above_table):
            if self._is_a_doubt(message) if self.entries else self._may_explain(message, below):
                self.doubts[message.line.number] = message
        elif not self.entries and message.may_be_a_title(guesses, length):
            self.titles.append(message)
            self.doubts[message.line.number] = message
        else:
            self._take_rows(message, guesses)

    def _takes_heading(self, message: Message) -> bool:
        number = message.line.number
        said = legend_in(tokens_of(message.line.said)) or legend_in(message.tokens)
        if said and not self.entries and turned_by({**self.legend, **said}):
            if not self.legend and next(iter(said.values())) != BULL:
                self.header = Header()  # Bare numbers may be in the legend's order.
            self.legend |= said
            self.headings[number] = None
        elif header := self.headers.get(number):
            if header.is_wordy or (self.entries and header != self.header):
                self.doubts[number] = message
            self.header = self.headings[number] = header
        return number in self.headings

    def _takes_reply(self, message: Message) -> bool:
        tokens = message.tokens
        is_a_reply = message.readings(self.rules.length)
        if is_a_reply and self.titles and not self.entries:
            self._take_title(self.titles[-1])
        if not self.entries:
            return False
        entry = self.entries[-1]
        if entry.reply:
            if not self._completes(entry, message):
                return False
            entry.rest = message
        elif is_a_reply and not self._is_for_something_else(entry, tokens):
            entry.answerer = self.speaker
        else:
            return False
        entry.reply = [*entry.reply, *tokens]
        entry.lines += message.numbers
        return True

    def _is_for_something_else(self, entry: Entry, tokens: list[Token]) -> bool:
        before = self.entries[-2] if len(self.entries) > 1 else None
        if before and self.speaker == entry.guesser == before.guesser != before.answerer:
            return True  # Someone else has been answering.
        if entry.guess.spelling is Spelling.COLOURS and tokens[0].text in self.finder.colours:
            # Coloured squares are a reply to some, and a guess to others.
            written = [found.written for found in self.finder.find(tokens)]
            alphabet = set(self.rules.alphabet)
            return any(len(w) == self.rules.length and set(w) <= alphabet for w in written)
        return self._is_chatter(tokens)

    def _completes(self, entry: Entry, more: Message) -> bool:
        """Whether a line gives what a reply lacks, as "2 cows" does after "1 bull"."""
        last, words = self.previous, texts(more.tokens[:LONGEST])
        if not last or last.numbers[-1] != entry.lines[-1] or self.speaker != entry.answerer:
            return False
        whole = readings_of([*entry.reply, *more.tokens], self.rules.length)
        if not words or not whole or (ASIDES - ZERO).intersection(words):
            return False
        if "clue" in whole and "numbers" not in whole and in_letters(words):
            return bool((AND | BUT) & {entry.reply[-1].text, words[0]}) or last.said[-1:] in ",、"
        halves = [gist(entry.reply), gist(more.tokens)]
        is_counted = all(any(is_count(word) or word in ZERO for word in half) for half in halves)
        return is_counted and min(map(len, halves)) > 1 and not {"numbers", "plus-minus"} & {*whole}

    def _is_chatter(self, tokens: list[Token]) -> bool:
        """Kisses, and the "www" of Japanese laughter, in a game that is written otherwise."""
        last = next((entry.reply for entry in self.entries[:-3:-1] if entry.reply), None)
        if last is None or not _is_a_run(tokens) or _is_a_run(last):
            return False
        its_own = readings_of(tokens, self.rules.length).keys()
        return not its_own & readings_of(last, self.rules.length).keys()

    def _take_title(self, title: Message) -> None:
        """It was a guess after all: a reply follows it, or there is no other."""
        del self.doubts[title.line.number]
        try:
            self._take_rows(title, self.finder.find(title.tokens))
        except Refusal as refusal:
            raise BadLine(title.line.number, refusal) from None

    def _take_rows(self, message: Message, guesses: list[Found]) -> None:
        lead = tuple(unknown_words(message.tokens[: guesses[0].start]))
        entries = list(rows_in(message, guesses, self.rules.length, self.header))
        has_count = any(map(is_count, texts(message.tokens[: guesses[0].start])))
        says_more = len(lead) + has_count > 1 and lead not in self.leads and not entries[0].leads
        if self.entries and (says_more or message.has_odd_name):  # As in "swap those, now 5678".
            self.doubts[message.line.number] = message
        self.leads.add(lead)
        self.entries += entries

    def _is_a_doubt(self, message: Message) -> bool:
        """For a line after the first guess. It is refused if it holds a guess or a reply."""
        tokens, words, length = message.tokens, texts(message.tokens), self.rules.length
        if TOTALS.intersection(words[:1]):
            return not self.header
        if words and set(words) <= {"-", "+"} and message.readings(length):
            return len(self.entries[-1].lines) > 1  # Or else it rules off rows of one line each.
        if words[-1:] == ["?"]:
            return True
        if self._is_chatter(tokens):
            return not is_harmless(message.said)
        if readings := message.readings(length):
            is_asked = self.previous and self.previous.tokens[-1].text == "?"
            if self._waiting or (is_asked and "numbers" in readings):
                return True
            raise refusals.SecondReply
        strays.check_for_guess(tokens, self.rules, self.finder)
        if strays.holds_a_reply(tokens, length) or (
            self._waiting and leaves_out_where(words, length)
        ):
            raise strays.why_unreadable(tokens, length) if self._waiting else refusals.MayAmend()
        return message.has_odd_name or message.line.may_be_a_row or not is_harmless(message.said)

    def _may_explain(self, message: Message, below: Sequence[Line]) -> bool:
        """For a line above the first guess: whether it may say how to read the rest."""
        line, length = message.line, self.rules.length
        if is_harmless(message.said if message.tokens else line.said):
            return line.may_be_a_row
        if line.number > self.first_table:
            if message.readings(length):
                raise refusals.NoGuessAbove
            strays.check_for_guess(message.tokens, self.rules, self.finder)
        if line.speaker or line.is_stamped or self.speakers.prefixes[self.speaker or ""] > 1:
            return strays.may_explain_replies(message.tokens, length)
        # What was taken for a name may be the word that is explained, as in "Cow: a good one".
        said = tokens_of(bare(line.said))
        row = next((each.said for each in below if not is_harmless(each.said)), "")
        if not self.header and (header := Header.unknown(line.said, row, said)):
            self.header = self.headings[line.number] = header
        return strays.may_explain_replies(said, length) or strays.may_name_columns(line.said, row)


def _is_a_run(tokens: list[Token]) -> bool:
    words = gist(tokens)
    return len(words) == 1 and (set(words[0]) <= {"w"} or set(words[0]) <= {"x", "o"})
