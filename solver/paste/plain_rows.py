"""Reads the games whose guesses are words, or have letters or only two places, or get one number.

Such a guess cannot be told from its surroundings by its look, so it is found by trying the rules on
each word of a line. As everywhere, a line that is not read is harmless, or a doubt, or refused.
"""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from solver.engine.refusals import Refusal
from solver.engine.rules import Code, Row, Rules, Told
from solver.paste import refusals
from solver.paste.deciding import decide
from solver.paste.guesses import Found, Spelling
from solver.paste.harmless import is_harmless
from solver.paste.languages import words
from solver.paste.notations import BULL, NOTATIONS
from solver.paste.refusals import BadLine
from solver.paste.replies import gist, readings_of
from solver.paste.rows import Entry
from solver.paste.tokens import Token, plain
from solver.paste.unwrap import Line, undated
from solver.paste.vocabulary import NOTHING, tokens_of

_WORD = re.compile(r"[^\s,;:=|/()\[\]<>\"“”«»!?.、。「」*-]+")
_BESIDE_A_COUNT = words("counted") | {"-"}
_BULLS = {word for notation in NOTATIONS for word in notation.words[BULL]}


def needs_plain_rows(rules: Rules) -> bool:
    is_odd_size = rules.symbols > 10 or not 3 <= rules.length <= 9
    return is_odd_size or bool(rules.words) or rules.reply is not Told.BOTH


def read_rows(
    lines: Sequence[Line], rules: Rules, notation: str | None
) -> tuple[str | None, list[tuple[list[int], Row]], set[int]]:
    """The notation, each row with its lines, and the lines that are doubts."""
    entries, doubts = list[Entry](), set[int]()
    for line in lines:
        is_awaited = bool(entries) and not entries[-1].reply
        if is_awaited and (
            reply := _reply_in(line.said, rules) or _reply_in(_unnamed(line.said), rules)
        ):
            entries[-1].reply = reply
            entries[-1].lines.append(line.number)
        elif entry := _entry_in(line, rules):
            entries.append(entry)
        elif _reply_in(line.said, rules) and not is_harmless(line.said):
            raise BadLine(
                line.number, refusals.SecondReply() if entries else refusals.NoGuessAbove()
            )
        elif not is_harmless(_unnamed(line.said)):
            _refuse_a_lost_guess(line, rules)
            doubts.add(line.number)
    if lines and not entries:
        raise BadLine(lines[0].number, refusals.NoRows())
    for entry in entries:
        if not entry.reply:
            raise BadLine(entry.lines[0], refusals.NoReply())
    name, rows = _rows(entries, rules, notation)
    return name, [(entry.lines, row) for entry, row in zip(entries, rows, strict=True)], doubts


def _unnamed(said: str) -> str:
    return re.sub(r"^[^\W\d]{1,20}: ", "", said)


def _entry_in(line: Line, rules: Rules) -> Entry | None:
    """The first guess that its reply follows; or else one that ends the line."""
    text, unreadable = unicodedata.normalize("NFKC", line.original[:500]), None
    for found in _WORD.finditer(text):
        if not (guess := _guess(found[0], rules)) or plain(found[0]) not in line.said:
            continue
        lead, rest = line.said.partition(plain(found[0]))[0], plain(text[found.end() :])
        if len(gist(tokens_of(_unnamed(lead)))) > 2:
            break  # It is a word in a sentence.
        reply = _reply_in(rest, rules)
        if reply or set(gist(tokens_of(undated(rest)))) <= {"?"}:
            return Entry(
                [line.number], Found(0, 0, guess, Spelling.NUMBER), reply, None, None, None
            )
        unreadable = unreadable or not gist(tokens_of(_unnamed(lead)))
    if unreadable:
        is_one = rules.reply is not Told.BOTH
        raise BadLine(
            line.number, refusals.NotOneNumber() if is_one else refusals.UnreadableReply()
        )
    return None


def _guess(word: str, rules: Rules) -> Code | None:
    with suppress(Refusal):
        rules.check_symbols(guess := rules.spell(word))
        return guess
    return None


def _refuse_a_lost_guess(line: Line, rules: Rules) -> None:
    """One word and then a reply is a row, so its word has something wrong with it."""
    text = re.sub(
        r"^\W*(?:[0-9]{1,2}[.)] )?", "", unicodedata.normalize("NFKC", line.original[:500])
    )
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
    """Its tokens, if the whole of it is a reply."""
    tokens = list(tokens_of(undated(said[:500])))
    if rules.reply is Told.BOTH:
        return tokens if readings_of(tokens, rules.length) or _two_numbers(tokens) else []
    return tokens if _one_number(tokens, rules) is not None else []


def _two_numbers(tokens: Sequence[Token]) -> list[int]:
    """Of a long code, either may have two digits."""
    said = [word for word in gist(tokens) if word != "-"]
    is_pair = len(said) == 2 and all(re.fullmatch("[0-9]{1,2}", word) for word in said)
    return list(map(int, said)) if is_pair else []


def _one_number(tokens: Sequence[Token], rules: Rules) -> int | None:
    """Such as "2", "2 correct", "Likeness=2" or "2/7"."""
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
