"""Sorts a text's lines into guesses, their replies, headers, harmless talk and doubts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from solver.engine.refusals import Refusal
from solver.engine.rules import Rules
from solver.paste import introduction, refusals, strays
from solver.paste.clues import in_letters, leaves_out_where
from solver.paste.guesses import Found, GuessFinder, Spelling
from solver.paste.harmless import is_harmless
from solver.paste.legend import legend_in, turned_by
from solver.paste.notations import BULL
from solver.paste.replies import LONGEST, bare_pair, gist, is_count, readings_of
from solver.paste.rows import Entry, Message, rows_in, unknown_words
from solver.paste.speakers import Speakers
from solver.paste.table import Header
from solver.paste.tokens import Token, texts
from solver.paste.unwrap import Line, bare
from solver.paste.vocabulary import AND, ASIDES, BUT, GUESS_WORDS, TOTALS, ZERO, tokens_of


class Sorter:
    def __init__(self, rules: Rules, finder: GuessFinder, lines: Sequence[Line]) -> None:
        self.rules, self.length, self.finder, self.lines = rules, rules.length, finder, lines
        self.has_numbers = any(
            found.spelling is Spelling.NUMBER
            for line in lines
            for found in finder.find(tokens_of(bare(line.said)))
        )
        self.speakers = Speakers(lines, finder, self.has_numbers)
        self.headers = {line.number: h for line in lines if (h := self._header_in(line))}
        self.first_table = min((n for n, each in self.headers.items() if each.columns), default=0)

        # The results. `doubts` and `headings` are keyed by line number.
        self.entries: list[Entry] = []
        self.doubts: dict[int, Message] = {}
        self.headings: dict[int, Header | None] = {}  # None marks a legend's line.
        self.legend: dict[str, int] = {}

        # The state that is carried from one line to the next.
        self.header: Header | None = None
        self.speaker: str | None = None
        self.previous: Message | None = None
        self.above: list[Message] = []  # The talk before the first row.
        self.titles: list[Message] = []  # Likely titles, each with a number that may be a guess.
        # The unknown words that have stood before guesses.
        self.leads: set[tuple[str, ...]] = set()

    def sort(self) -> None:
        at = 0
        while at < len(self.lines):
            with _blaming(self.lines[at]):
                message = self._message(self.lines[at])
                self._join_wrapped_clue(message, self.lines[at + 1 : at + 3])
                if not (self._takes_heading(message) or self._takes_reply(message)):
                    self._take_guesses_or_talk(message)
            if message.has_comment and self.entries:
                self._doubt(message)
            self.previous = message if message.tokens else self.previous
            at += len(message.numbers)
        if self.titles and not self.entries:
            self._take_title(self.titles[0])

    @property
    def _is_waiting(self) -> bool:
        return bool(self.entries) and not self.entries[-1].reply

    def _doubt(self, message: Message) -> None:
        self.doubts[message.line.number] = message

    def _header_in(self, line: Line) -> Header | None:
        tokens = tokens_of(line.said[:500])
        has_guess = any(each.spelling is not Spelling.DIGITS for each in self.finder.find(tokens))
        is_reply = readings_of(tokens, self.length) and GUESS_WORDS.isdisjoint(texts(tokens))
        return None if line.speaker is not None or has_guess or is_reply else Header.read(line.said)

    def _message(self, line: Line) -> Message:
        is_heading = line.number in self.headers
        if self.header and not is_heading and (cells := self.header.pick(line.whole)):
            return Message([line.number], line, self.speaker, cells, list(tokens_of(cells)))
        name, said = self.speakers.split(line, awaits_reply=self._is_waiting)
        if name is not None and not is_heading:
            self.speaker = name
        message = Message([line.number], line, self.speaker, said, list(tokens_of(bare(said))))
        if name:
            message.has_odd_name = self.speakers.is_odd(name, line)
            message.has_new_name = self.speakers.is_new(name, line)
        message.has_comment = not is_harmless(line.comment)
        return message

    def _join_wrapped_clue(self, message: Message, below: Sequence[Line]) -> None:
        """Joins a clue to the lines that it wraps onto, if it cannot be read without them."""
        guesses = self.finder.find(message.tokens)
        clue = message.tokens[guesses[-1].end :] if guesses else message.tokens
        is_begun = any(in_letters(texts(clue[:end])) for end in range(1, min(len(clue), 8) + 1))
        if not (guesses or self._is_waiting) or not is_begun or readings_of(clue, self.length):
            return
        more: list[Token] = []
        for count, line in enumerate(below, 1):
            more += tokens_of(bare(line.whole[:300]))
            if set(readings_of([*clue, *more], self.length)) == {"clue"}:
                message.tokens += more
                message.numbers += [each.number for each in below[:count]]
                return

    def _takes_heading(self, message: Message) -> bool:
        number = message.line.number
        legend = legend_in(tokens_of(message.line.said)) or legend_in(message.tokens)
        if legend and not self.entries and turned_by({**self.legend, **legend}):
            if not self.legend and next(iter(legend.values())) != BULL:
                self.header = Header()  # Bare numbers may be in the legend's order.
            self.legend |= legend
            self.headings[number] = None
        elif header := self.headers.get(number):
            if header.is_wordy or (self.entries and header != self.header):
                self._doubt(message)
            self.header = self.headings[number] = header
        return number in self.headings

    def _takes_reply(self, message: Message) -> bool:
        is_a_reply = message.readings(self.length)
        if is_a_reply and self.titles and not self.entries:
            self._take_title(self.titles[-1])
        if not self.entries:
            return False
        entry = self.entries[-1]
        if entry.reply and self._completes(entry, message):
            entry.rest = message
        elif not entry.reply and is_a_reply and not self._is_for_something_else(message.tokens):
            entry.answerer = self.speaker
        else:
            return False
        entry.reply = [*entry.reply, *message.tokens]
        entry.lines += message.numbers
        return True

    def _is_for_something_else(self, tokens: list[Token]) -> bool:
        """Whether a line that reads as a reply is not meant as the reply to the waiting guess."""
        entry = self.entries[-1]
        for before in self.entries[-2:-1]:
            is_the_guesser = self.speaker == entry.guesser == before.guesser
            if is_the_guesser and self.speaker != before.answerer:
                return True  # The guesser is speaking, and someone else has been answering.
        if entry.guess.spelling is Spelling.COLOURS and tokens[0].text in self.finder.colours:
            # Coloured squares are a reply to some, and a guess to others.
            written = [found.written for found in self.finder.find(tokens)]
            return any(
                len(w) == self.length and set(w) <= set(self.rules.alphabet) for w in written
            )
        return self._is_chatter(tokens)

    def _completes(self, entry: Entry, more: Message) -> bool:
        """Whether a line gives what a reply lacks, as "2 cows" does after "1 bull"."""
        last, words = self.previous, texts(more.tokens[:LONGEST])
        if not last or last.numbers[-1] != entry.lines[-1] or self.speaker != entry.answerer:
            return False
        notations = readings_of([*entry.reply, *more.tokens], self.length).keys()
        takes_back = (ASIDES - ZERO).intersection(words)
        if not words or not notations or takes_back or "numbers" in notations:
            return False
        if "clue" in notations and in_letters(words):
            has_a_joining_word = not (AND | BUT).isdisjoint([entry.reply[-1].text, words[0]])
            return has_a_joining_word or last.said[-1:] in ",、"
        return "plus-minus" not in notations and all(map(_is_a_count, [entry.reply, more.tokens]))

    def _is_chatter(self, tokens: list[Token]) -> bool:
        """Whether "xxx" (kisses) or "www" (Japanese laughter) is only chat.

        Both also read as pegs. They count as chat if the last reply was written in another way.
        """
        replies = [entry.reply for entry in self.entries[-2:] if entry.reply]
        if not replies or not _is_a_run(tokens) or _is_a_run(replies[-1]):
            return False
        its_own = readings_of(tokens, self.length).keys()
        return its_own.isdisjoint(readings_of(replies[-1], self.length))

    def _take_guesses_or_talk(self, message: Message) -> None:
        guesses = self.finder.find(message.tokens)
        is_above_table = message.line.number < self.first_table
        if not guesses or message.is_prose(guesses, self.length, self.has_numbers, is_above_table):
            self._take_talk(message)
        elif not self.entries and message.may_be_a_title(guesses, self.length):
            self.titles.append(message)
            self._doubt(message)
        else:
            self._take_rows(message, guesses)

    def _take_title(self, title: Message) -> None:
        """Takes a supposed title as a guess after all: a reply follows it, or no row was found."""
        del self.doubts[title.line.number]
        below = [each for each in self.above if each.line.number > title.line.number]
        self.above = self.above[: len(self.above) - len(below)]
        with _blaming(title.line):
            self._take_rows(title, self.finder.find(title.tokens))
        for message in below:
            self._doubt(message)

    def _take_rows(self, message: Message, guesses: list[Found]) -> None:
        if not self.entries:
            self._read_introduction(message, message.tokens[guesses[0].end :])
        entries = list(rows_in(message, guesses, self.length, self.header))
        lead = () if entries[0].leads else message.unknown_lead(guesses[0])
        if self.entries and self._may_amend(message, entries[0], lead):
            self._doubt(message)
        self.leads.add(lead)
        self.entries += entries

    def _may_amend(self, message: Message, entry: Entry, lead: tuple[str, ...]) -> bool:
        """Whether a row may be meant to replace the last, as in "oops, 1235" or "typo: 1235"."""
        last = self.entries[-1]
        # Players may take turns, each with a name before the guess.
        is_like_last = last.guesser is not None and bool(entry.reply) == (len(last.lines) == 1)
        if message.has_odd_name or (message.has_new_name and not is_like_last):
            return True
        may_be_a_name = len(lead) == 1 and () not in self.leads
        return bool(lead) and lead not in self.leads and not may_be_a_name

    def _take_talk(self, message: Message) -> None:
        line = message.line
        if self.entries:
            if self._is_a_doubt(message):
                self._doubt(message)
        elif line.may_be_a_row:
            self._doubt(message)
        elif not is_harmless(message.said if message.tokens else line.said):
            if line.number > self.first_table:
                if message.readings(self.length):
                    raise refusals.NoGuessAbove
                strays.check_for_guess(message.tokens, self.rules, self.finder, self.has_numbers)
            self.above.append(message)

    def _is_a_doubt(self, message: Message) -> bool:
        """Whether a line of talk after the first guess is a doubt.

        A line that seems to hold a guess or a reply is usually refused instead.
        """
        tokens, words = message.tokens, texts(message.tokens)
        readings = message.readings(self.length)
        if TOTALS.intersection(words[:1]):
            return not self.header or bool(unknown_words(tokens))
        if readings and set(words) <= {"-", "+"}:
            # If the last row took only one line, these marks are just a ruled line between rows.
            return len(self.entries[-1].lines) > 1
        if words[-1:] == ["?"]:  # The answer to a question may be taken for the reply.
            return self._is_waiting or not is_harmless(message.said)
        if self._is_chatter(tokens):
            return not is_harmless(message.said)
        if readings:
            answers_a_question = self.previous and self.previous.tokens[-1].text == "?"
            if self._is_waiting or (answers_a_question and "numbers" in readings):
                return True
            raise refusals.SecondReply
        strays.check_for_guess(tokens, self.rules, self.finder, self.has_numbers)
        holds_a_reply = strays.holds_a_reply(tokens, self.length)
        if self._is_waiting and (holds_a_reply or leaves_out_where(words, self.length)):
            raise strays.why_unreadable(tokens, self.length)
        if holds_a_reply:
            raise refusals.MayAmend
        is_a_label = message.has_new_name and not message.said and not self._is_waiting  # "Typo:"
        may_say_more = message.has_odd_name or is_a_label or message.line.may_be_a_row
        return may_say_more or not is_harmless(message.said)

    def _read_introduction(self, first_row: Message, reply: list[Token]) -> None:
        """Doubts each line above the first row that may say how the replies are to be read."""
        for message in self.above:
            line = message.line
            if self.speakers.is_in_a_chat(message.speaker, line):
                is_a_doubt = introduction.may_explain_replies(message.tokens, self.length)
            else:
                # Use the whole line: in "Cow: a good one", "Cow" is being explained and is no
                # speaker.
                tokens = tokens_of(bare(line.said))
                if not self.header and introduction.is_an_unknown_header(
                    line.said, texts(tokens), first_row.line.said
                ):
                    self.header = self.headings[line.number] = Header()
                is_over_numbers = message is self.above[-1] and bare_pair(gist(reply))
                is_a_doubt = introduction.may_explain_replies(tokens, self.length) or bool(
                    is_over_numbers and introduction.may_name_columns(line.said)
                )
            if is_a_doubt:
                self._doubt(message)


@contextmanager
def _blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise refusals.BadLine(line.number, refusal) from None


def _is_a_count(tokens: list[Token]) -> bool:
    """Whether the tokens have a count and at least one other word, as "2 cows" does."""
    words = gist(tokens)
    return len(words) > 1 and any(is_count(word) or word in ZERO for word in words)


def _is_a_run(tokens: list[Token]) -> bool:
    words = gist(tokens)
    return len(words) == 1 and (set(words[0]) <= {"w"} or set(words[0]) <= {"x", "o"})
