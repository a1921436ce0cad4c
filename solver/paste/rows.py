"""Cuts one line into its guesses and their replies."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.engine.refusals import WrongLength
from solver.paste import refusals
from solver.paste.clues import in_letters
from solver.paste.guesses import Found, Spelling
from solver.paste.harmless import is_small_talk
from solver.paste.notations import LABELS
from solver.paste.replies import Readings, bare_pair, gist, is_count, readings_of
from solver.paste.strays import holds_a_reply
from solver.paste.table import Header
from solver.paste.tokens import Token, texts
from solver.paste.unwrap import Line
from solver.paste.vocabulary import AND, ASIDES, KNOWN, LEADS, NOT, NOTHING, ONE

LONGEST_LEAD = 6  # Words before a guess, such as "let us go for".


@dataclass
class Message:
    """What a line says, with its speaker split off. A wrapped clue is one message of many lines."""

    numbers: list[int]
    line: Line
    speaker: str | None
    said: str
    tokens: list[Token]
    # What was taken for the speaker's name may not be a name. See `Speakers.is_new` and `is_odd`.
    has_new_name: bool = False
    has_odd_name: bool = False
    has_comment: bool = False  # After "#" or "//", and not known to be harmless.

    @property
    def is_chatty(self) -> bool:
        """Whether a reply has needless words, as in "well, just 1 cow".

        A clue never counts as chatty, since it is always a sentence.
        """
        words = [word for word in texts(self.tokens) if word not in AND]
        return len(words) > len(gist(self.tokens)) and in_letters(words) is None

    def readings(self, length: int) -> Readings:
        """The message's readings as a reply. Empty unless all of the message is a reply.

        Small talk such as "miss you" is not a reply, and nor is a long line of dashes.
        """
        is_ruled = len(self.tokens) > length and set(texts(self.tokens)) == {"-"}
        found = {} if is_ruled else readings_of(self.tokens, length)
        return {} if found and is_small_talk(self.said) else found

    def unknown_lead(self, guess: Found) -> tuple[str, ...]:
        """The words before a guess that may change the rows above, such as "oops"."""
        lead = self.tokens[: guess.start]
        words = [word for word in unknown_words(lead) if not is_small_talk(word)]
        words += [word for word in texts(lead) if word in ASIDES or word == "*"]
        has_count = any(map(is_count, texts(lead)))
        return (*words, "a count") if words and has_count else tuple(words)

    def is_prose(
        self, guesses: list[Found], length: int, has_numbers: bool, is_above_table: bool
    ) -> bool:
        found = guesses[0]
        lead, reply = gist(self.tokens[: found.start]), self.tokens[found.end :]
        is_a_word = found.spelling is Spelling.LETTERS and found.end - found.start == 1
        if is_a_word and has_numbers and found.written.upper() not in self.line.original:
            return True  # Such as "dice" or "face", among guesses that are numbers.
        if len(guesses) == 1 and readings_of(reply, length):
            return is_above_table and bool(lead)
        if is_a_word:
            goes_on = any(len(word) > 2 and word.isalpha() for word in gist(reply)[:1])
            return has_numbers or bool(lead) or (goes_on and not LABELS & set(gist(reply)))
        return is_above_table

    def may_be_a_title(self, guesses: list[Found], length: int) -> bool:
        """Whether the guess may be just a number in a title: "Only 1 in 100 can open this lock"."""
        before, after = self.tokens[: guesses[0].start], self.tokens[guesses[0].end :]
        if guesses[0].spelling is not Spelling.NUMBER or holds_a_reply(self.tokens, length):
            return False
        rests = [[*before, *after], *(self.tokens[found.end :] for found in guesses)]
        if any(readings_of(rest, length) for rest in rests):
            return False
        goes_on = len(unknown_words(after)) > (0 if before else 1)
        if goes_on and not after[0].follows_a_pause:
            return bool(before) or not after[0].gap or not any(map(is_count, texts(after)))
        return bool(unknown_words(before))


@dataclass
class Entry:
    """A guess and its reply as they were written, before a notation is chosen."""

    lines: list[int]  # Line numbers, starting with the guess's line.
    guess: Found
    reply: list[Token]
    guesser: str | None
    answerer: str | None
    header: Header | None
    leads: bool = False  # Whether the reply came before the guess.
    rest: Message | None = None  # The second half of a reply, on a line of its own.

    @property
    def labelled_reply(self) -> list[Token]:
        """The reply, with two bare numbers labelled from the header: "1 2" as "1 cows 2 bulls"."""
        pair = bare_pair(gist(self.reply))
        if not (pair and self.header and self.header.labels):
            return self.reply
        return [
            Token(str(part)) for both in zip(pair, self.header.labels, strict=True) for part in both
        ]


def unknown_words(tokens: Sequence[Token]) -> list[str]:
    return [w for w in texts(tokens) if w.isalpha() and w not in KNOWN and w not in LEADS]


def rows_in(
    message: Message, guesses: list[Found], length: int, header: Header | None
) -> Iterator[Entry]:
    tokens, speaker = message.tokens, message.speaker
    lead = tokens[: guesses[0].start]
    for found, following in zip(guesses, [*guesses[1:], None], strict=True):
        if len(found.written) != length:
            raise WrongLength(given=len(found.written), length=length)
        reply = tokens[found.end : following.start if following else None]
        if gist(reply)[:1] == ["?"]:  # As in "is it 0123?".
            reply = reply[texts(reply).index("?") + 1 :]
        if leads := len(guesses) == 1 and _is_reply_first(lead, reply, length):
            reply = [*lead, *reply]
        else:
            _check_lead(lead, found)
        _check_digits(found, reply, length)
        reply = reply if gist(reply) else []
        yield Entry(
            [*message.numbers], found, reply, speaker, speaker if reply else None, header, leads
        )


def _is_reply_first(lead: list[Token], reply: list[Token], length: int) -> bool:
    said = gist(lead)
    if not any(word.isdigit() or word in NOTHING for word in said) or len(said) < 2:
        return False
    return bool(readings_of([*lead, *reply], length))


def _check_lead(lead: list[Token], found: Found) -> None:
    """Refuses the words before a guess, unless they are a turn's number or a few neutral words."""
    lead = [token for token in lead if token.text not in LEADS or token.text in LABELS]
    words = [word for word in gist(lead) if word not in {"-", "#"} | ONE | AND]
    numbers = [word for word in words if word.isdigit()]
    is_turn = len(numbers) == 1 and len(numbers[0]) <= 2 and found.spelling is not Spelling.DIGITS
    is_telling = any(word in LABELS or word in NOT for word in words)
    if (numbers and not is_turn) or is_telling or len(words) > LONGEST_LEAD:
        raise refusals.UnclearLead


def _check_digits(found: Found, reply: list[Token], length: int) -> None:
    """Refuses a guess that seems to be a digit short, and to have swallowed its reply's count.

    For example, "1 2 3 1 black" may be the guess 123 and the reply "1 black".
    """
    if found.spelling is not Spelling.DIGITS or not reply or reply[0].follows_a_pause:
        return
    words = gist(reply)
    if words == ["0"] or (len(words) == 1 and len(words[0]) > 2 and words[0] in LABELS):
        raise WrongLength(given=length - 1, length=length)
