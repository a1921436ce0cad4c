"""Finds the guesses in a line."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from solver.engine.rules import KEY_ORDER, LETTERS, Code, Rules
from solver.paste.notations import LABELS
from solver.paste.tokens import Token
from solver.paste.unwrap import Line
from solver.paste.vocabulary import COLOUR_NAMES, FILLER, NOTHING, NUMBERS, tokens_of

# Nintendo's Hit & Blow has pink and white pegs, in place of the classic orange and purple.
STAND_INS = {"pink": "orange", "white": "purple"}


class Spelling(Enum):
    NUMBER = auto()
    DIGITS = auto()  # Separate digits, as in "1 2 3 4".
    COLOURS = auto()
    LETTERS = auto()  # Letters, which may also spell an ordinary word, such as "face".


@dataclass(frozen=True)
class Found:
    start: int
    end: int
    written: str  # Digits, or letters that `GuessFinder.decoder` later turns into symbols.
    spelling: Spelling


class GuessFinder:
    def __init__(self, rules: Rules, colours: Mapping[str, str]) -> None:
        self.length = rules.length
        self.colours = dict(colours) | {
            name: colours[colour] for name, colour in COLOUR_NAMES.items() if colour in colours
        }
        self.letters = dict(zip(LETTERS.lower()[: rules.symbols], KEY_ORDER, strict=False))
        in_game = {(n[0], s) for n, s in colours.items() if s in rules.alphabet and n.isascii()}
        firsts = [initial for initial, _ in in_game]
        self.initials = {initial: s for initial, s in in_game if firsts.count(initial) == 1}

    def find(self, tokens: Sequence[Token]) -> list[Found]:
        """Every guess written as one number, or failing that, the first in any other spelling.

        A run of symbols that is plainly too short or too long is returned too, so that it can be
        refused.
        """
        whole = [
            Found(index, index + 1, token.text, Spelling.NUMBER)
            for index, token in enumerate(tokens)
            if token.is_number and len(token.text) == self.length
        ]
        if whole:
            return whole
        ways: dict[Spelling, Callable[[str], str | None]] = {
            Spelling.COLOURS: self.colours.get,
            Spelling.DIGITS: _digit,
            Spelling.LETTERS: self._letter,
        }
        words = {token.text for token in tokens}
        others = [
            self._run(tokens, way, name) for name, way in ways.items() if any(map(way, words))
        ]
        others.append(self._word(tokens))
        return sorted(filter(None, others), key=lambda found: found.start)[:1]

    def _letter(self, text: str) -> str | None:
        return text if text in self.letters or text in self.initials else None

    def _word(self, tokens: Sequence[Token]) -> Found | None:
        for index, (text, _gap) in enumerate(tokens):
            if len(text) != self.length:
                continue
            is_spelt = set(text) <= self.letters.keys() or set(text) <= self.initials.keys()
            is_known = text in LABELS or text in FILLER or text in NUMBERS or text in NOTHING
            if is_spelt and not is_known:
                return Found(index, index + 1, text, Spelling.LETTERS)
        return None

    def _run(
        self, tokens: Sequence[Token], symbol_for: Callable[[str], str | None], spelling: Spelling
    ) -> Found | None:
        """Finds the first run of separate symbols, such as "1-2-3-4" or "red, red, blue, green".

        The separator must be the same throughout the run.
        """
        at = 0
        while at < len(tokens):
            start, symbols, between = at, "", None
            while at < len(tokens) and (symbol := symbol_for(tokens[at].text)):
                symbols, at = symbols + symbol, at + 1
                is_dashed = at + 1 < len(tokens) and tokens[at].text == "-"
                gap = "-" if is_dashed else tokens[at].gap if at < len(tokens) else None
                if gap is None or between not in (None, gap) or len(symbols) > 2 * self.length:
                    break
                # After a full guess, more digits are the reply. Another colour or letter is a peg
                # too many, unless a notation uses it.
                after = tokens[at + is_dashed].text
                is_reply = spelling is Spelling.DIGITS or after in LABELS - self.colours.keys()
                if not symbol_for(after) or (len(symbols) >= self.length and is_reply):
                    break
                between, at = gap, at + is_dashed
            is_in_a_word = start and not tokens[start].gap and tokens[start - 1].text.isalpha()
            fewest = min(3, self.length) if spelling is Spelling.COLOURS else 3
            if len(symbols) >= fewest and not (is_in_a_word and len(symbols) != self.length):
                return Found(start, at, symbols, spelling)
            at = max(at, start + 1)
        return None

    def decoder(self, written: Sequence[str]) -> Callable[[str], Code]:
        """A function that turns a written guess into a code, reading all of `written` alike.

        A is 1, B is 2 and so on, unless the letters make sense only as colours' initials ("RGBY").
        """
        used = {letter for guess in written for letter in guess if not letter.isdigit()}
        by_initials = not used <= self.letters.keys() and used <= self.initials.keys()
        meanings = self.initials if by_initials else self.letters
        return lambda guess: "".join(meanings.get(symbol, symbol.upper()) for symbol in guess)


def with_stand_ins(
    colours: Mapping[str, str], rules: Rules, lines: Sequence[Line]
) -> tuple[dict[str, str], dict[str, str]]:
    """Lets pink and white stand in for orange and purple, where the text calls for it.

    Returns the symbol for each colour's name, and the new colour of each symbol that changed.
    """
    in_game = {name: symbol for name, symbol in colours.items() if symbol in rules.alphabet}
    named = {COLOUR_NAMES.get(token.text) for line in lines for token in tokens_of(line.said)}
    taken = {
        in_game[usual]: colour
        for colour, usual in STAND_INS.items()
        if colour in named and colour not in in_game and usual in in_game and usual not in named
    }
    others = {name: symbol for name, symbol in in_game.items() if symbol not in taken}
    return others | {colour: symbol for symbol, colour in taken.items()}, taken


def _digit(text: str) -> str | None:
    return text if len(text) == 1 and text in "0123456789" else None
