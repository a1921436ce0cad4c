"""Decides which notation a text is in. If those that fit disagree, the person must choose."""

from collections.abc import Collection, Sequence

from solver.engine.rules import Code, Reply, Row
from solver.paste import refusals
from solver.paste.legend import Legend, following, turned_by
from solver.paste.notations import BY_NAME, Form
from solver.paste.refusals import BadLine
from solver.paste.replies import Readings, bare_pair, gist, readings_of
from solver.paste.rows import Entry

LEGEND = "legend"
MIXED = "mixed"
# These notations are never mixed with another, since their marks mean other things elsewhere.
UNMIXED = {name for name, each in BY_NAME.items() if each.form in (Form.SIGNS, Form.PLACES)}


def decide(
    entries: Sequence[Entry],
    guesses: Sequence[Code],
    legend: Legend,
    chosen: str | None,
    customary: str | None,
) -> tuple[str | None, list[Row]]:
    """The name of the text's notation, and the rows as that notation reads them.

    `chosen` is the notation that the person named, if any. `customary` is the notation to assume
    when the letter B could mean either bulls or cows.
    """
    if not entries:
        return None, []
    turned = turned_by(legend) if legend else {}
    readings = [following(turned, readings_of(e.labelled_reply, len(guesses[0]))) for e in entries]
    lines = [(entry.lines[-1], found) for entry, found in zip(entries, readings, strict=True)]
    wanted = [chosen] if chosen else list(turned)
    # Under a header whose words are not known, two bare numbers could be in either order.
    if not chosen and any(
        e.header and e.header.is_unknown and bare_pair(gist(e.reply)) for e in entries
    ):
        wanted = ["numbers", "cows-first", "total-first"]
    ways = ways_to_read(readings, wanted)
    if chosen in BY_NAME and chosen not in ways:
        raise BadLine(
            next(n for n, found in lines if chosen not in found), refusals.NotInNotation()
        )
    if not ways:
        odd = (line for line, found in lines if not found.keys() & readings[0].keys())
        raise BadLine(next(odd, lines[-1][0]), refusals.MixedNotations())
    if len(ways) > 1:
        at = next(i for i in range(len(entries)) if len({way[i] for way in ways.values()}) > 1)
        is_b = any(set(word) == {"b"} for word in gist(entries[at].reply))
        choices = {name: Row(guesses[at], *way[at]) for name, way in ways.items()}
        if not (is_b and customary and len(ways := ways_to_read(readings, [customary])) == 1):
            refusal = refusals.AmbiguousB if is_b else refusals.AmbiguousNotation
            raise BadLine(lines[at][0], refusal(choices=choices))
    ((name, replies),) = ways.items()
    rows = [Row(guess, *reply) for guess, reply in zip(guesses, replies, strict=True)]
    return LEGEND if turned.get(name) else name, rows


def ways_to_read(rows: Sequence[Readings], wanted: Collection[str] = ()) -> dict[str, list[Reply]]:
    """Each different way to read all the replies, keyed by the first notation that gives it.

    If any `wanted` notation fits every row, the other notations are ignored.
    """
    fitting = [name for name in BY_NAME if all(name in row for row in rows)]
    fitting = [name for name in fitting if name in wanted] or _usual(fitting)
    ways = {name: [row[name] for row in rows] for name in fitting} or _mixed(rows, wanted)
    first_names = {tuple(replies): name for name, replies in reversed(ways.items())}
    return {name: replies for name, replies in ways.items() if name in first_names.values()}


def _usual(names: Collection[str]) -> list[str]:
    return [name for name in names if not BY_NAME[name].is_rare] or list(names)


def _mixed(rows: Sequence[Readings], wanted: Collection[str]) -> dict[str, list[Reply]]:
    """Reads the rows one by one, for when no single notation fits them all."""
    if any(row.keys() <= UNMIXED for row in rows):
        return {}
    rows = [{name: row[name] for name in _usual(row) if name not in UNMIXED} for row in rows]
    if not all(rows):
        return {}
    certain = [next(iter(row.values())) for row in rows]
    doubtful = [row for row in rows if len(set(row.values())) > 1]
    if not doubtful:
        return {MIXED: certain}
    names = [name for name in BY_NAME if all(name in row for row in doubtful)]
    in_use = {name for row in rows if len(row) <= 2 and row not in doubtful[:1] for name in row}
    names = [n for n in names if n in wanted] or [n for n in names if n in in_use] or names
    return {n: [row.get(n, one) for row, one in zip(rows, certain, strict=True)] for n in names}
