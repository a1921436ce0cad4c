"""Chooses the guesses worth trying under any rules, and ranks them by how they split codes."""

from collections.abc import Callable, Sequence

import numpy as np

from solver.engine.kernels.any_rules import Grid, costs_in, reply_table
from solver.engine.kernels.jit import Ints
from solver.engine.rules import Code, Rules, Told
from solver.engine.strategies import Strategy, weights_for
from solver.engine.wide.code_set import CodeSet, Symbols, symbols_of

MOST_GUESSES = 1_200_000
MOST_CODES, SAMPLE = 100_000, 4_000
# Counted in pairs of guess and code: the most for a full ranking, which takes a second or two, and
# the most for an estimate.
MOST_PAIRS, PAIRS_TO_ESTIMATE = 5 * 10**8, 6 * 10**7
BLOCK = 2**21  # Pairs between looks at the clock.


def unlike_guesses(
    rules: Rules, played: Sequence[Code], most: int = MOST_GUESSES
) -> Symbols | None:
    """The guesses that differ by more than a renaming of unplayed symbols, lowest first.

    Unplayed symbols are interchangeable, so a guess must use the lowest first: if only 4 and 5 are
    unplayed, 145 is listed and 154 is not. Returns None if there are more than `most` guesses.
    """
    if rules.words:
        return symbols_of(rules, rules.words)
    fixed = {rules.alphabet.index(symbol) for symbol in "".join(played) + "0" * rules.bars_zero}
    free = [symbol for symbol in range(rules.symbols) if symbol not in fixed]
    # For each symbol, how many different unplayed symbols a guess must use before it.
    needs = np.array([free.index(s) if s in free else -1 for s in range(rules.symbols)])
    guesses, used = np.zeros((1, 0), np.uint16), np.zeros(1, np.int64)
    for place in range(rules.length):
        allowed = needs <= used[:, None]
        if not rules.repeats:
            allowed[np.arange(len(guesses))[:, None], guesses] = False
        allowed[:, 0] &= not (rules.bars_zero and place == 0)
        # Before the first guess, the places are interchangeable too.
        if not played and place > rules.bars_zero:
            allowed &= np.arange(rules.symbols) >= guesses[:, -1:]
        if np.count_nonzero(allowed) > most:
            return None
        rows, symbols = np.nonzero(allowed)
        guesses = np.column_stack([guesses[rows], symbols.astype(np.uint16)])
        used = np.maximum(used[rows], needs[symbols] + 1)
    if not played and not rules.bars_zero:  # Drop 011, which is 001 reordered and renamed.
        uses = np.count_nonzero(guesses[:, :, None] == np.arange(rules.symbols), axis=1)
        guesses = guesses[(np.diff(uses) <= 0).all(axis=1)]
    return guesses


def _some_guesses(rules: Rules, count: int) -> Symbols:
    """Random guesses. Some draw on only a few symbols, since good guesses often repeat symbols."""
    random = np.random.default_rng(0)
    orders = random.permuted(np.tile(np.arange(rules.symbols, dtype=np.uint16), (count, 1)), axis=1)
    picks = np.tile(np.arange(rules.length), (count, 1))
    if rules.repeats:
        picks = random.integers(random.integers(2, rules.symbols + 1, (count, 1)), size=picks.shape)
    guesses = np.take_along_axis(orders, picks, axis=1)
    return guesses[guesses[:, 0] > 0] if rules.bars_zero else guesses


def replies(rules: Rules, codes: Symbols, guesses: Symbols) -> Grid:
    tells = rules.reply is not Told.TOTAL, rules.reply is not Told.BULLS
    return reply_table(np.ascontiguousarray(codes.T), np.ascontiguousarray(guesses.T), *tells)


def reply_kinds(rules: Rules) -> int:
    """One more than the largest number in a table of `replies`."""
    both = (rules.length + 1) * (rules.length + 2) // 2
    return both if rules.reply is Told.BOTH else rules.length + 2


def ranked(
    left: CodeSet, played: Sequence[Code], strategy: Strategy, out_of_time: Callable[[], bool]
) -> tuple[Symbols, Ints, bool]:
    """The guesses that were tried, their costs from `costs_in`, and whether the ranking is exact.

    Guesses that fit are tried first, so that a search which is cut short has tried the likeliest.
    """
    rules, size = left.rules, len(left)
    others, slowness = unlike_guesses(rules, played), max(rules.length**2 // 25, 1)
    is_whole = (
        others is not None and size <= MOST_CODES and size * len(others) * slowness <= MOST_PAIRS
    )
    # An opening has few distinct guesses, so the sample of codes can be large.
    is_opening = not played and not rules.words
    codes = left.spread(size if is_whole else MOST_CODES if is_opening else SAMPLE)
    is_most = is_opening or (is_whole and others is not None and 4 * size > len(others))
    # If the codes that fit are a large share of `others`, trying them first would do most of the
    # work twice.
    fitting = codes[:0] if is_most else codes
    if not is_whole:
        room = min(PAIRS_TO_ESTIMATE // (len(codes) * slowness), 200_000)
        if others is None:
            others = _some_guesses(rules, room)
        elif len(others) > room:
            others = others[np.unique(np.random.default_rng(0).integers(len(others), size=room))]
        fitting = fitting[:: 1 + len(fitting) // room]
    assert others is not None
    guesses, weights = np.concatenate([fitting, others]), weights_for(strategy, len(codes))
    perfect = 2 * (len(codes) * int(weights[1]) if len(weights) else 1)
    costs, step = list[Ints](), min(max(BLOCK // len(codes), 64), 2048)
    for start in range(0, len(guesses), step):
        if costs and out_of_time():
            is_whole = False
            break
        costs.append(
            costs_in(
                replies(rules, codes, guesses[start : start + step]), reply_kinds(rules), weights
            )
        )
        # No guess beats one that fits and tells every code apart.
        if len(codes) == size and start < len(fitting) and costs[-1].min() == perfect:
            is_whole = True
            break
    found = np.concatenate(costs)
    return guesses[: len(found)], found, is_whole
