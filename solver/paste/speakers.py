"""Separates a speaker's name from the message, where the chat's format does not mark the name."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from solver.paste import refusals
from solver.paste.guesses import GuessFinder, Spelling
from solver.paste.notations import LABELS
from solver.paste.replies import Readings, gist, readings_of
from solver.paste.tokens import texts
from solver.paste.unwrap import Line, bare
from solver.paste.vocabulary import FILLER, LEADS, NOTHING, tokens_of


class Speakers:
    def __init__(self, lines: Sequence[Line], finder: GuessFinder, has_numbers: bool) -> None:
        self.finder = finder
        # If any guess is a number, a word such as "face" is not taken for a guess.
        self.has_numbers = has_numbers
        self.prefixes = Counter(line.said.partition(":")[0] for line in lines if ":" in line.said)
        self.prefixes.update(line.speaker for line in lines if line.speaker)
        self.headings = {
            line.number for line, below in pairwise(lines) if _is_heading(line.said, below.said)
        }
        by_first_word: dict[str, list[Line]] = defaultdict(list)
        for line in lines:
            if line.is_stamped and " " in line.said and not line.said[0].isdigit():
                by_first_word[line.said.partition(" ")[0]].append(line)
        self.stamped = {first: self._name_in(its) for first, its in by_first_word.items()}

    def split(self, line: Line, awaits_reply: bool) -> tuple[str | None, str]:
        """The speaker's name (None if the line gives none), and what they say."""
        if line.speaker is not None:
            return line.speaker, line.said
        name, colon, said = line.said.partition(":")
        if line.number in self.headings or (
            colon and len(name) <= 40 and self._is_speaker(name, said, awaits_reply)
        ):
            return name.lstrip("> "), said
        first = line.said.partition(" ")[0]
        if not line.is_stamped or first not in self.stamped:
            return None, line.said
        if (whole_name := self.stamped[first]) is None:
            raise refusals.UnclearName
        if awaits_reply or self.has_numbers or not self._starts_with_guess(line.said):
            return whole_name, line.said.removeprefix(whole_name)
        return None, line.said

    def is_new(self, name: str, line: Line) -> bool:
        """Whether a supposed name may be an ordinary word, as in "typo: 1235".

        A name is suspect if it appears only once and no chat's timestamp vouches for it.
        """
        is_stamped = line.is_stamped or (line.speaker is not None and bool(line.said))
        is_a_label = (FILLER | LEADS).issuperset(texts(tokens_of(name)))  # Such as "next guess".
        return not (is_stamped or is_a_label) and self.prefixes[name] <= 1

    def is_odd(self, name: str, line: Line) -> bool:
        """Whether a name `is_new` and also has a space or a digit, as in "swap those: ok"."""
        return self.is_new(name, line) and bool(re.search("[0-9 ]", name))

    def is_in_a_chat(self, name: str | None, line: Line) -> bool:
        return bool(line.speaker) or line.is_stamped or self.prefixes[name or ""] > 1

    def _name_in(self, lines: Sequence[Line]) -> str | None:
        """The speaker's name, from timestamped lines that all start with the same word.

        The LINE app on a computer puts only spaces around a name, which may be two words long.
        Returns None if the second word could be part of either the name or each reply.
        """
        starts = {" ".join(line.said.split(" ", 2)[:2]) for line in lines}
        long = starts.pop()
        short, _space, second = long.partition(" ")
        if starts or (len(lines) == 1 and second not in LABELS):
            return short
        by_short, by_long = ([self._sense(line, name) for line in lines] for name in (short, long))
        if (gain := sum(map(bool, by_long)) - sum(map(bool, by_short))) != 0:
            return long if gain > 0 else short
        is_capitalised = all(f" {second.title()} " in line.original for line in lines)
        could_be_a_name = is_capitalised and (len(second) > 1 or second.isdigit())
        return None if could_be_a_name and by_short != by_long else short

    def _sense(self, line: Line, name: str) -> Readings | bool:
        said = line.said.removeprefix(name)
        readings = readings_of(tokens_of(bare(said)), self.finder.length)
        return readings or self._starts_with_guess(said)

    def _is_speaker(self, name: str, said: str, awaits_reply: bool) -> bool:
        """Whether the text before a colon is a name, and not a guess, label or turn number."""
        find, length = self.finder.find, self.finder.length
        before, after = tokens_of(bare(name + ":")), tokens_of(bare(said))
        if not gist(before) or (said[:1].isdigit() and name[-1:].isdigit()):
            return False
        if guesses := find(before):
            is_a_word = guesses[0].spelling is Spelling.LETTERS and len(before) == 1
            speaks = awaits_reply or self.prefixes[name] > 1 or find(after)
            return name.startswith("+") or bool(is_a_word and speaks)
        if find(after):
            return not readings_of(before, length) or len(before) == 1
        if all(token.is_number for token in before):
            return False
        has_count = not after or any(word.isdigit() or word in NOTHING for word in gist(after))
        is_label = len(before) <= 4 and readings_of([*before, *after], length)
        return not (is_label and (has_count or not readings_of(after, length)))

    def _starts_with_guess(self, said: str) -> bool:
        tokens = tokens_of(bare(said))
        return any(not gist(tokens[: found.start]) for found in self.finder.find(tokens))


def _is_heading(said: str, below: str) -> bool:
    """Whether a line such as "Black:" names the speaker of the message below, as in Telegram.

    Above a bare count, the same line is the count's label instead.
    """
    if not said.endswith(":") or len(said) > 40:
        return False
    words, next_words = gist(tokens_of(said)), gist(tokens_of(below[:200]))
    is_count = len(next_words) == 1 and next_words[0] in set("0123456789")
    is_name = sum(word in LABELS for word in words) == 1 and not any(map(str.isdigit, words))
    return is_name and not is_count
