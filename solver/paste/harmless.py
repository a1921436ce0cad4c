"""Recognises lines that say nothing about a game. Any other line that is not read is a doubt."""

import re

from solver.paste.languages import any_of, stamp, words
from solver.paste.tokens import joined, texts
from solver.paste.unwrap import undated
from solver.paste.vocabulary import tokens_of

LONGEST = 300  # Characters.
_NOTICE = re.compile(stamp("notice"))
_RULED = re.compile(r"[-+*~`#=_|:;,.\s─-╿]*")


def _unstretched(said: str) -> str:
    """The line's words with repeats collapsed: "hahaha" becomes "ha", and "hmmm" becomes "hm"."""
    return re.sub(r"(\S{1,2}?)\1+", r"\1", joined(texts(tokens_of(said))))


_PHRASES = sorted({_unstretched(phrase) for phrase in words("harmless")}, key=len, reverse=True)
_SMALL_TALK = re.compile(f"(?:{any_of([*map(re.escape, _PHRASES)])}(?:[-~] )?)++")


def is_small_talk(said: str) -> bool:
    return len(said) <= LONGEST and bool(_SMALL_TALK.fullmatch(_unstretched(said)))


def is_harmless(said: str) -> bool:
    """Whether a line is small talk, a known notice or a ruled line.

    A question is not small talk, since its answer could be taken for a reply.
    """
    said = undated(said).strip()
    return bool(_RULED.fullmatch(said) or _NOTICE.fullmatch(said)) or is_small_talk(said)
