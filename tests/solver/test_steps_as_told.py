"""A reader with no grid can follow each step from its English words and the clues that it names.

The words are read back into masks over every code. Each fact must be true of the marks so far, and
the facts and the named clues must leave no code against the conclusion.
"""

import re
from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

from games.logic.riddle import read_clues
from solver.engine.deduction import Kind, Level, Mark, deduce
from solver.engine.riddles import make_riddle
from solver.engine.rules import CLASSIC, Rules
from solver.reasoning import Teller
from tests.solver.engine.test_riddles import THREE, codes_of

FOUR = Rules(10, 4, repeats=False)
SEEDS = {
    THREE: 20,
    FOUR: 5,
    CLASSIC: 30,
    Rules(10, 3, repeats=True, leading_zero=False): 5,
    Rules(4, 5, repeats=True): 10,
}
PLACES = ["first", "second", "third", "fourth", "fifth", "sixth"]
COUNTS = ["", "one", "two", "three", "four", "five", "six"]
PLACE = "|".join(PLACES)
CLAUSE = (
    rf"(<\d>) is (not )?((?:(?:{PLACE})(?:, | and | or )?)+)|(.+?) (?:is|are) (not )?in the code"
)


def tally(words):
    """Of a list such as `<1> and two <4>s`."""
    counts = np.zeros(10, int)
    for count, symbol in re.findall(rf"(?:({'|'.join(COUNTS[1:])}) )?<(\d)>", words):
        counts[int(symbol)] += COUNTS.index(count or "one")
    return counts


def marks_in(words):
    for symbol, is_not, places, symbols, are_not in re.findall(CLAUSE, words):
        for place in re.findall(PLACE, places):
            yield Mark(symbol[1], PLACES.index(place) + 1, not is_not)
        yield from (Mark(each, None, not are_not) for each in re.findall(r"<(\d)>", symbols))


class Reader:
    def __init__(self, rules, rows):
        self.codes, self.rows, self.rules = codes_of(rules), rows, rules
        self.teller = Teller(rows, draw="<{}>".format)
        self.seen = Counter()

    def facts(self, words):
        """What each sentence states beyond the clues themselves."""
        codes, tallies = self.codes, self.codes.tallies
        numbers = re.findall(r"(?:[Cc]lues?|and) (\d+)", words)
        guesses = [np.array(list(map(int, self.rows[int(n) - 1].guess))) for n in numbers]
        clues = [np.bincount(guess, minlength=10) for guess in guesses]

        def within(smaller, larger):
            return (smaller <= larger).all(1)

        def right(clue=0):
            return np.minimum(tallies, clues[clue])

        def bulls():
            return (codes.digits == guesses[0]) @ np.eye(10, dtype=int)[guesses[0]]

        def rest():
            return tallies - right()

        def differ(only_first, only_second=""):
            return within(right(0) - right(1), tally(only_first)) & within(
                right(1) - right(0), tally(only_second)
            )

        def not_there(symbols):
            return ~(bulls() * tally(symbols)).any(1)

        readings = {
            r"((?:We know that .+?\. )+)": lambda s: codes.having(*marks_in(s)),
            r"(<\d>) is in the code, and has one place": lambda s: within(tally(s), tallies),
            r"No place is left for (.+?)\.": lambda s: ~(tallies * tally(s)).any(1),
            r"^(?!Only)(.+) fill the code\.": lambda s: within(tally(s), tallies),
            r"Only (.+) are left to fill": lambda s: within(tallies, tally(s)),
            r"right, which can only be (.+?)\.": lambda s: within(right(), tally(s)),
            r"right, and we know which: (.+?)\.": lambda s: within(tally(s), right()),
            r"place, which can only be (.+?)\.": lambda s: within(bulls(), tally(s)),
            r"place, and we know which: (.+?)\.": lambda s: within(tally(s), bulls()),
            r"its place, and (.+) cannot stand there": not_there,
            r"its place, (.+) included": lambda s: within(tally(s), right()),
            r"we know the rest of the code: (.+?)\.": lambda s: within(tally(s), rest()),
            r"for the rest of the code is (.+?)\.": lambda s: within(rest(), tally(s)),
            r"share nothing that can be right()": lambda _: ~(right(0) * right(1)).any(1),
            r"is clue \d+ with (.+) in place of (.+?)\.": differ,
            r"is clue \d+ with (.+) added": differ,
        }
        for pattern, read in readings.items():
            if found := re.search(pattern, words):
                yield read(*found.groups())

    def pointed_at(self, words, step, known):
        """Some words send the reader to one line or column of the grid, and to no more of it."""
        placed = re.findall(r"[Tt]here is no other <(\d)>", words)
        crossed = re.findall(r"<(\d)> is [^<]*(?:no other|has one) place left", words)
        column = "Nothing else can be" in words and step.marks[0].place
        for mark in self.all_cells():
            in_line = mark.symbol in (placed if mark.is_in else crossed)
            is_meant = in_line or (mark.place == column and not mark.is_in)
            if is_meant and not (known & ~self.codes.having(mark)).any():
                yield mark

    def all_cells(self):
        places = range(1, self.rules.length + 1)
        return map(Mark._make, product(self.rules.alphabet, places, [True, False]))

    def follow(self, steps, known):
        for step in steps:
            concluded = self.codes.having(*step.marks)
            if step.kind is Kind.SUPPOSE:
                self.follow(step.leads_to, known & ~concluded)
            else:
                self.check(step, known, concluded)
            known = known & concluded

    def check(self, step, known, concluded):
        (words,) = self.teller.tell(step)
        stated = self.codes.all
        for fact in self.facts(words.split(" So ")[0]):
            assert not (known & ~fact).any(), f"Not yet known: {words}"
            stated = stated & fact
        stated = stated & self.codes.having(*self.pointed_at(words, step, known))
        for number in step.clues:
            stated = stated & self.codes.fitting(self.rows[number - 1])
        assert not (stated & ~concluded).any(), f"Does not follow: {words} {self.rows}"
        self.seen[step.kind] += 1


def test_every_kind_of_step_follows_from_what_it_names():
    seen = Counter()
    for rules, level in product(SEEDS, Level):
        for seed in range(SEEDS[rules]):
            riddle = make_riddle(rules, level, Random(seed))
            reader = Reader(rules, riddle.rows)
            reader.follow(riddle.steps, reader.codes.all)
            seen += reader.seen
    assert set(seen) == set(Kind) - {Kind.SUPPOSE}


@pytest.mark.parametrize("rules", [THREE, CLASSIC], ids=str)
def test_so_does_a_hint_after_any_right_marks(rules):
    random = Random(2)
    for _ in range(20):
        riddle = make_riddle(rules, Level.MEDIUM, random)
        reader = Reader(rules, riddle.rows)
        right = [mark for mark in reader.all_cells() if mark.holds_for(riddle.answer)]
        known = random.sample(right, random.randrange(8))
        reader.follow(deduce(rules, riddle.rows, known), reader.codes.having(*known))


def test_a_comparison_names_the_symbol_that_is_known_to_be_in():
    rows = read_clues("1234.1.1_5261.1.1")
    known = [Mark("5", None, True), Mark("4", None, False)]
    step = next(s for s in deduce(FOUR, rows, known) if s.kind is Kind.COMPARE)
    assert Teller(rows).tell(step) == [
        "We know that 5 is in the code. Leaving out what cannot be right, clue 1 is clue 2 with 3 "
        "in place of 5 and 6. Clue 1 has two right, and clue 2 has two. So 3 is in the code. "
        "6 is not in the code."
    ]
