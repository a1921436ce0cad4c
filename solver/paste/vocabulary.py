"""The words of every language together, since people mix them. See `languages/en.toml`."""

from solver.paste.languages import meanings, words
from solver.paste.notations import NOTATIONS
from solver.paste.tokens import Tokenizer

NUMBERS = meanings("numbers")
COLOUR_NAMES = meanings("colours")
NOTHING, WIN, ZERO, ONE, ALL = map(words, ["nothing", "win", "zero", "one", "all"])
NOT, NOR, AND, BUT = map(words, ["not", "nor", "and", "but"])
GUESS_WORDS, REPLY_WORDS, TOTALS = map(words, ["guess", "reply", "total"])
ASIDES, UNFINISHED, LEADS, LEGEND_WORDS = map(words, ["aside", "unfinished", "lead", "legend"])
FILLER = GUESS_WORDS | REPLY_WORDS | words("filler")
KNOWN = FILLER.union(
    *(NUMBERS, COLOUR_NAMES, NOTHING, WIN, ZERO, ONE, ALL, NOT, NOR, AND, BUT, TOTALS, ASIDES),
    *(notation.kinds for notation in NOTATIONS),
)

tokens_of = Tokenizer(KNOWN | LEADS | LEGEND_WORDS | words("counted"))
