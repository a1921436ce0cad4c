"""Reads the games in which a guess cannot be recognised by its look.

These are games of words, of more than ten symbols, of two places or more than nine, or with replies
of one number. A guess is found by checking each word of a line against the rules. As in `game.py`,
a line that is not read is harmless, or a doubt, or refused.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias

from solver.engine.refusals import Refusal
from solver.engine.rules import Code, Row, Rules, Told, legible
from solver.paste import refusals
from solver.paste.deciding import decide
from solver.paste.guesses import Found, Spelling
from solver.paste.harmless import is_harmless, is_small_talk
from solver.paste.languages import words
from solver.paste.notations import BULL, NOTATIONS
from solver.paste.refusals import BadLine
from solver.paste.replies import gist, readings_of
from solver.paste.rows import Entry, unknown_words
from solver.paste.tokens import Token, plain, texts
from solver.paste.unwrap import Line, bare, undated
from solver.paste.vocabulary import ASIDES, GUESS_WORDS, NOT, NOTHING, tokens_of

Lead: TypeAlias = tuple[str, ...]

_LETTER = r"[^\s,;:=|/()\[\]<>\"“”«»!?.、。「」*-]"
_WORD = re.compile(f"{_LETTER}+")
_DECIMAL = re.compile(r"(?<=[0-9])\.0{1,6}(?![0-9])")
_TURN = re.compile(r"\(?[0-9]{2}[.)] ")
_BESIDE_A_COUNT = words("counted") | {"-"}
_BULLS = {word for notation in NOTATIONS for word in notation.words[BULL]}


def needs_plain_rows(rules: Rules) -> bool:
    is_odd_size = rules.symbols > 10 or not 3 <= rules.length <= 9
    return is_odd_size or bool(rules.words) or rules.reply is not Told.BOTH


def read_rows(
    lines: Sequence[Line], rules: Rules, notation: str | None, may_end_unanswered: bool
) -> tuple[str | None, list[tuple[list[int], Row]], set[int], Entry | None]:
    """The notation, each row with its lines, the doubted lines, and a last guess with no reply."""
    entries, doubts, leads = list[Entry](), set[int](), set[Lead]()
    for line in lines:
        is_awaited = bool(entries) and not entries[-1].reply
        if is_awaited and (
            reply := _reply_in(line.said, rules) or _reply_in(_unnamed(line.said), rules)
        ):
            entries[-1].reply = reply
            entries[-1].lines.append(line.number)
        elif found := _entry_in(line, rules):
            entry, lead = found
            may_be_a_name = len(lead) == 1 and () not in leads
            if entries and lead and lead not in leads and not may_be_a_name:
                doubts.add(line.number)  # As in "oops, TIMER 3", which may replace the last row.
            entries.append(entry)
            leads.add(lead)
        elif _reply_in(line.said, rules) and not is_harmless(line.said):
            raise BadLine(
                line.number, refusals.SecondReply() if entries else refusals.NoGuessAbove()
            )
        elif not is_harmless(_unnamed(line.said)):
            _refuse_a_lost_guess(line, rules)
            doubts.add(line.number)
    if lines and not entries:
        raise BadLine(lines[0].number, refusals.NoPlainRows(row=_example(rules)))
    unanswered = entries.pop() if may_end_unanswered and entries and not entries[-1].reply else None
    for entry in entries:
        if not entry.reply:
            raise BadLine(entry.lines[0], refusals.NoReply())
    name, rows = _rows(entries, rules, notation)
    placed = [(entry.lines, row) for entry, row in zip(entries, rows, strict=True)]
    return name, placed, doubts, unanswered


def _example(rules: Rules) -> str:
    guess = rules.words[0] if rules.words else (rules.alphabet * rules.length)[: rules.length]
    return f"{guess} 1 0" if rules.reply is Told.BOTH else f"{guess} 1"


def _unnamed(said: str) -> str:
    return re.sub(r"^[^\W\d]{1,20}: ", "", said)


def _entry_in(line: Line, rules: Rules) -> tuple[Entry, Lead] | None:
    """The line's first guess that is followed by a reply or ends the line, with its `_lead`."""
    text, unreadable, passed = legible(line.original[:500]), False, list[str]()
    message = legible(line.said)
    guesses = [each for each in _guesses_in(text, rules) if plain(each[0]) in message]
    if len(guesses) > 1 and _TURN.fullmatch(text[: guesses[0][2] + 2]):
        del guesses[0]  # In a game of two digits, "10." numbers the row.
    for word, guess, end in guesses:
        before, rest = _before(word, line, text[:end]), plain(text[end:])
        said = gist(tokens_of(bare(_unnamed(before))))
        if len(said) > 2:
            break  # After so many words, this is a word in a sentence and not a guess.
        reply = _reply_in(rest, rules)
        if reply or set(gist(tokens_of(undated(rest)))) <= {"?"}:
            entry = Entry(
                [line.number], Found(0, 0, guess, Spelling.NUMBER), reply, None, None, None
            )
            return entry, _lead(line, before, passed)
        unreadable = unreadable or not said
        passed.append(plain(word))
    if unreadable:
        is_one = rules.reply is not Told.BOTH
        raise BadLine(
            line.number, refusals.NotOneNumber() if is_one else refusals.UnreadableReply()
        )
    return None


def _guesses_in(text: str, rules: Rules) -> Iterator[tuple[str, Code, int]]:
    """Yields each possible guess: its text, its code, and the index at which it ends.

    A word from a list may hold punctuation, as "x-ray" does. Its count may follow with no space.
    """
    ending = rf"(?:(?!{_LETTER})|(?<![0-9])(?=[0-9]))" if rules.words else rf"(?!{_LETTER})"
    for found in re.finditer(rf"(?<!{_LETTER})(?=(\S{{{rules.length}}}){ending})", text):
        if guess := _guess(found[1], rules):
            yield found[1], guess, found.end(1)


def _before(word: str, line: Line, up_to_its_end: str) -> str:
    """The part of the message before `word`.

    The word is located by where it ends, since the same letters may also appear earlier in the
    line.
    """
    start = plain(up_to_its_end).strip(" ").removesuffix(plain(word))
    return start[len(line.whole) - len(line.said) :]


def _lead(line: Line, before: str, passed: Sequence[str]) -> Lead:
    """The lead: those words before a guess that may matter, such as "oops".

    The line is refused if the lead has a "not", another guess, or a number other than the turn's.
    """
    tokens = tokens_of(bare(before))
    words, unnamed = texts(tokens), texts(tokens_of(bare(_unnamed(before))))
    numbers = [word for word in gist(tokens) if word.isdigit()]
    others = [word for word in passed if word in bare(before) and word not in GUESS_WORDS]
    is_a_turn = len(numbers) == 1 and len(numbers[0]) <= 2 and set(others) <= set(numbers)
    is_telling = NOT.intersection(unnamed) or set(unknown_words(tokens)) & {*others} & {*unnamed}
    if is_telling or (numbers and not is_a_turn):
        raise BadLine(line.number, refusals.UnclearLead())
    unknown = (word for word in unknown_words(tokens) if not is_small_talk(word))
    return (*unknown, *ASIDES.intersection(words))


def _guess(word: str, rules: Rules) -> Code | None:
    with suppress(Refusal):
        rules.check_symbols(guess := rules.spell(word))
        return guess
    return None


def _refuse_a_lost_guess(line: Line, rules: Rules) -> None:
    """Refuses a line that looks like a row (one word, then a reply) but has an illegal guess."""
    text = re.sub(r"^\W*(?:[0-9]{1,2}[.)] )?", "", legible(line.original[:500]))
    found = _WORD.match(text)
    if (
        found
        and abs(len(found[0]) - rules.length) <= 1
        and _reply_in(plain(text[found.end() :]), rules)
    ):
        try:
            rules.check_symbols(rules.spell(found[0]))
        except Refusal as refusal:
            raise BadLine(line.number, refusal) from None


def _reply_in(said: str, rules: Rules) -> list[Token]:
    """The tokens of `said` if all of it is a reply. Otherwise an empty list."""
    whole, decimals = _DECIMAL.subn("", said := undated(said[:500]))
    # A spreadsheet may write the counts as "1.0 2.0". Where a reply has two counts, a lone "1.0" is
    # left alone, since it may mean 1 bull and 0 cows.
    tokens = list(tokens_of(whole if decimals > (rules.reply is Told.BOTH) else said))
    if rules.reply is Told.BOTH:
        if gist(tokens) in ([str(count)] for count in range(10, rules.length + 1)):
            return []  # "10" may be one count, or 1 bull and 0 cows.
        return tokens if readings_of(tokens, rules.length) or _two_numbers(tokens) else []
    return tokens if _one_number(tokens, rules) is not None else []


def _two_numbers(tokens: Sequence[Token]) -> list[int]:
    """The counts in a reply of two bare numbers. With a long code, either may be 10 or more."""
    said = [word for word in gist(tokens) if word != "-"]
    is_pair = len(said) == 2 and all(re.fullmatch("[0-9]{1,2}", word) for word in said)
    return list(map(int, said)) if is_pair else []


def _one_number(tokens: Sequence[Token], rules: Rules) -> int | None:
    """The count in a reply of one number, such as "2", "2 correct", "Likeness=2" or "2/7"."""
    allowed = _BESIDE_A_COUNT | (_BULLS if rules.reply is Told.BULLS else set())
    said = ["0" if word in NOTHING else word for word in gist(tokens) if word not in allowed]
    is_out_of = any(token.gap == "/" and token.text == str(rules.length) for token in tokens[1:])
    if len(said) == 1 + is_out_of and re.fullmatch("[0-9]{1,2}", said[0]):
        return int(said[0])
    return None


def _rows(
    entries: Sequence[Entry], rules: Rules, notation: str | None
) -> tuple[str | None, list[Row]]:
    guesses = [entry.guess.written for entry in entries]
    if rules.reply is not Told.BOTH:
        counts = (_one_number(entry.reply, rules) or 0 for entry in entries)
        return None, [rules.row_of(*each) for each in zip(guesses, counts, strict=True)]
    pairs = [_two_numbers(entry.reply) for entry in entries]
    if all(pairs) and notation in (None, "numbers"):
        return "numbers", [Row(guess, *pair) for guess, pair in zip(guesses, pairs, strict=True)]
    return decide(entries, guesses, {}, notation, None)
