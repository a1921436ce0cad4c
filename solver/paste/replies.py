"""Reads the reply that follows a guess."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from solver.engine.rules import Reply
from solver.paste import refusals, words
from solver.paste.words import LABELS, Label, is_number


@dataclass(frozen=True)
class Notation:
    """What the text as a whole says about how its replies are written."""

    length: int
    b_means: Label | None
    cows_first: bool
    has_plus: bool  # Then a minus is a cow, and not just a dash.
    has_bare_plus: bool  # As in "++-", where even a lone minus is a cow.

    @classmethod
    def of(
        cls,
        replies: Iterable[Sequence[str]],
        header: Sequence[str],
        length: int,
        in_colour: bool,
    ) -> "Notation":
        written = [tidy(reply) for reply in replies]
        told = {words.MEANING_OF_B.get(t) for tokens in [*written, header] for t in tokens} - {None}
        if told:
            b_means = told.pop() if len(told) == 1 else None
        else:
            b_means = Label.BULL if in_colour else None
        order = _settle_b([LABELS[t] for t in header if t in LABELS], b_means)
        with_plus = [tokens for tokens in written if "+" in tokens]
        return cls(
            length=length,
            b_means=b_means,
            cows_first=order[:1] == [Label.COW],
            has_plus=bool(with_plus),
            has_bare_plus=any(not any(map(is_number, tokens)) for tokens in with_plus),
        )


def tidy(tokens: Sequence[str]) -> list[str]:
    """Filler goes, number words become digits, and "bbw" becomes its three pegs."""
    tidied: list[str] = []
    has_label = any(token in LABELS for token in tokens)
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        is_article = token == "a" and following in LABELS and len(following) > 2
        if is_article and not (tidied and is_number(tidied[-1])):
            tidied[-1:] = ["0"] if tidied[-1:] == ["not"] else [*tidied[-1:], "1"]
        elif token in words.NOTHING and has_label:
            tidied.append("0")
        elif token == "no" and is_number(words.NUMBERS.get(following, following)):
            continue  # As in "no, 1 cow".
        elif re.fullmatch("[bw]+|[bc]+|[ab]+|[hb]+", token):
            tidied.extend(token)
        elif token not in words.FILLER:
            tidied.append(words.NUMBERS.get(token, token))
    return tidied


def _is_known(token: str) -> bool:
    known = token in LABELS or token in words.NOTHING or token in words.EVERYTHING
    return known or is_number(token) or token in ("+", "-")


def is_only_a_reply(tokens: Sequence[str]) -> bool:
    """Whether a line with no guess answers the line before it, as in a chat."""
    tokens = tidy(tokens)
    known = [token for token in tokens if _is_known(token)]
    counts = sum(map(is_number, known))
    is_labelled = any(token in LABELS for token in known)
    return bool(known) and (known == tokens or counts == 2 or (counts == 1 and is_labelled))


def completes(reply: Sequence[str], more: Sequence[str]) -> bool:
    """Whether `more` gives the count that `reply` lacks, as "2 cows" does after "1 bull"."""
    first, second = ({LABELS[t] for t in tidy(part) if t in LABELS} for part in (reply, more))
    return len(first) == len(second) == 1 and first != second and is_only_a_reply(more)


def has_reply(tokens: Sequence[str]) -> bool:
    return any(map(_is_known, tidy(tokens)))


def read_reply(tokens: Sequence[str], notation: Notation) -> Reply:
    tokens = tidy(tokens)
    known = [token for token in tokens if _is_known(token)]
    if not known:
        raise refusals.NoReply
    if "not" in tokens or any(is_number(token) and len(token) > 2 for token in known):
        raise refusals.UnreadableReply
    bare = [token for token in known if token != "-"]
    counts = [token for token in bare if token not in words.NOTHING | words.EVERYTHING]
    if not counts and bare:
        return Reply(notation.length if bare[0] in words.EVERYTHING else 0, 0)
    is_signed = notation.has_bare_plus if not bare else notation.has_plus and len(counts) == 1
    if "+" in known or (is_signed and known[0] == "-" and all(map(is_number, counts))):
        signs = {"+": "bull", "-": "cow"}
        return _labelled([signs.get(token, token) for token in known], notation, True)
    if not bare:
        return Reply(0, 0)
    if any(token in LABELS for token in counts):
        return _labelled(counts, notation, known == tokens)
    # An unknown word before a count may be a label in another language, and reverse the two.
    last_count = max(index for index, token in enumerate(tokens) if is_number(token))
    first_count = tokens.index(counts[0])
    if not all(map(_is_known, tokens[first_count:last_count])):
        raise refusals.UnreadableReply
    return _unlabelled(counts, notation)


def _unlabelled(counts: Sequence[str], notation: Notation) -> Reply:
    if list(counts) == ["0"]:
        return Reply(0, 0)
    pair = list(counts[0]) if len(counts) == 1 else counts
    if len(pair) != 2:
        raise refusals.AmbiguousCount if len(pair) == 1 else refusals.UnreadableReply
    first, second = map(int, pair)
    return Reply(second, first) if notation.cows_first else Reply(first, second)


def _labelled(tokens: Sequence[str], notation: Notation, is_all_known: bool) -> Reply:
    shape = "".join("n" if is_number(token) else "l" for token in tokens)
    labels = [LABELS[token] for token in tokens if not is_number(token)]
    counts = [int(token) for token in tokens if is_number(token)]
    if not counts and is_all_known:
        counts = [1] * len(labels)  # A mark for each peg.
    elif shape not in ("nl", "ln", "nlnl", "lnln", "lnnl", "nlln") or len(set(labels)) < len(
        labels
    ):
        raise refusals.UnreadableReply
    totals: Counter[Label] = Counter()
    for label, count in zip(_settle_b(labels, notation.b_means), counts, strict=True):
        totals[label] += count
    if totals[Label.B]:
        raise refusals.AmbiguousB
    return Reply(totals[Label.BULL], totals[Label.COW])


def _settle_b(labels: Sequence[Label], b_means: Label | None) -> list[Label]:
    """Beside another label, B is whichever that one is not."""
    others = set(labels) - {Label.B}
    if len(others) == 1:
        b_means = Label.COW if Label.BULL in others else Label.BULL
    return [b_means if label is Label.B and b_means else label for label in labels]
