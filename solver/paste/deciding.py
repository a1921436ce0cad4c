"""Which notation a text is in. Where those that fit it disagree, the person must choose."""

from collections.abc import Collection, Sequence

from solver.engine.rules import Reply
from solver.paste.notations import BY_NAME, Form
from solver.paste.replies import Readings

MIXED = "mixed"
# Their marks mean other things elsewhere, so they are never mixed with another notation.
UNMIXED = {name for name, each in BY_NAME.items() if each.form in (Form.SIGNS, Form.PLACES)}


def ways_to_read(rows: Sequence[Readings], wanted: Collection[str] = ()) -> dict[str, list[Reply]]:
    """Each different reading of all the replies, by the first notation that gives it.

    Of those that fit, only the `wanted` count, if any of them does.
    """
    fitting = [name for name in BY_NAME if all(name in row for row in rows)]
    fitting = [name for name in fitting if name in wanted] or _usual(fitting)
    ways = {name: [row[name] for row in rows] for name in fitting} or _mixed(rows, wanted)
    first_names = {tuple(replies): name for name, replies in reversed(ways.items())}
    return {name: replies for name, replies in ways.items() if name in first_names.values()}


def _usual(names: Collection[str]) -> list[str]:
    return [name for name in names if not BY_NAME[name].is_rare] or list(names)


def _mixed(rows: Sequence[Readings], wanted: Collection[str]) -> dict[str, list[Reply]]:
    """No one notation fits, but each row may still speak for itself."""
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
