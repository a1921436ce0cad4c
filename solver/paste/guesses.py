"""Finds the guess in a line."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from solver.engine.rules import KEY_ORDER, LETTERS, Code, Rules
from solver.paste.words import FILLER, LABELS, is_number


@dataclass(frozen=True)
class Found:
    start: int
    end: int
    written: str  # Digits, or letters that the whole text has yet to give a meaning.


class GuessFinder:
    def __init__(self, rules: Rules, colours: Mapping[str, str]) -> None:
        self.length = rules.length
        self.colours = colours
        self.letters = dict(zip(LETTERS.lower(), KEY_ORDER, strict=True))
        self.in_game = set(LETTERS.lower()[: rules.symbols])
        initials = {(name[0], s) for name, s in colours.items() if s in rules.alphabet}
        firsts = [initial for initial, _ in initials]
        self.initials = {initial: s for initial, s in initials if firsts.count(initial) == 1}

    def find(self, tokens: Sequence[str]) -> list[Found]:
        """Every guess that is written as one number; or else the first in any other form."""
        whole = [
            Found(index, index + 1, token)
            for index, token in enumerate(tokens)
            if is_number(token) and len(token) == self.length
        ]
        if whole:
            return whole
        found = (
            self._run(tokens, self.colours.get)
            or self._word(tokens)
            or self._run(tokens, lambda t: t if len(t) == 1 and is_number(t) else None)
            or self._run(tokens, lambda t: t if t in self.letters or t in self.initials else None)
        )
        return [found] if found else []

    def _word(self, tokens: Sequence[str]) -> Found | None:
        for index, token in enumerate(tokens):
            is_spelt = set(token) <= self.letters.keys() or set(token) <= self.initials.keys()
            # Letters that spell a label, or a row of reply pegs after other symbols, are no guess.
            is_reply = token in LABELS or token in FILLER or (set(token) == {"b"} and index > 1)
            if len(token) == self.length and is_spelt and not is_reply:
                return Found(index, index + 1, token)
        return None

    def _run(self, tokens: Sequence[str], symbol_for: Callable[[str], str | None]) -> Found | None:
        """The first symbols in a row, a token each, perhaps with dashes between."""
        start, symbols = 0, ""
        for index, token in enumerate(tokens):
            if symbol := symbol_for(token):
                start, symbols = start if symbols else index, symbols + symbol
                # Digits that follow are the reply. Another colour or letter is a peg too many.
                following = tokens[index + 1] if index + 1 < len(tokens) else ""
                goes_on = following.isalpha() and following not in LABELS and symbol_for(following)
                if len(symbols) >= self.length and not goes_on:
                    return Found(start, index + 1, symbols)
            elif token != "-":
                symbols = ""
        return None

    def decoder(self, written: Sequence[str]) -> Callable[[str], Code]:
        """Letters count from A, unless they make sense only as the colours' initials."""
        used = {letter for guess in written for letter in guess if not is_number(letter)}
        by_initials = not used <= self.in_game and used <= self.initials.keys()
        meanings = self.initials if by_initials else {c: self.letters[c] for c in self.in_game}
        return lambda guess: "".join(meanings.get(symbol, symbol.upper()) for symbol in guess)
