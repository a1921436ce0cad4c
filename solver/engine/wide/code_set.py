"""A set of up to a hundred million codes, at one bit each.

A code is cut into two halves, its head and its tail. The set has a row of bits for each head, with
a bit for each tail. A word from a word list is all head, with an empty tail.

Heads that score alike against a guess are of one kind, and so are such tails. There are few kinds,
so a reply is worked out only once for each pair of a head kind and a tail kind.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import permutations, product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.engine import refusals
from solver.engine.rules import MOST_LISTED, Code, Reply, Rules, Told

Symbols: TypeAlias = NDArray[np.uint16]  # A code in each row, as indexes into the alphabet.
Numbers: TypeAlias = NDArray[Any]
CHUNK = 512  # Heads whose bits are unpacked together.


def symbols_of(rules: Rules, codes: Sequence[Code]) -> Symbols:
    alphabet, letters = (_points(text) for text in (rules.alphabet, rules.fold("".join(codes))))
    return np.searchsorted(alphabet, letters).astype(np.uint16).reshape(len(codes), rules.length)


def codes_of(rules: Rules, symbols: Symbols) -> list[Code]:
    return [rules.spell("".join(rules.alphabet[at] for at in code)) for code in symbols.tolist()]


def _points(text: str) -> Numbers:
    return np.fromiter(map(ord, text), np.uint32, len(text))


@dataclass(frozen=True, eq=False)
class CodeSet:
    rules: Rules
    heads: Symbols
    tails: Symbols
    bits: NDArray[np.uint8]

    @cached_property
    def _sizes(self) -> Numbers:
        return np.asarray(np.bitwise_count(self.bits).sum(axis=1, dtype=np.int32))

    def __len__(self) -> int:
        return int(self._sizes.sum())

    def giving(self, guess: Code, reply: Reply, *, or_else: bool = False) -> "CodeSet":
        """The codes that give this reply to `guess`, or with `or_else`, any other reply.

        When a reply is only the total, a full total also matches the guess itself.
        """
        head_kinds, tail_kinds, table = self._replies(guess)
        matches = table == _packed(*reply)
        if self.rules.reply is Told.TOTAL and reply.cows == self.rules.length:
            matches |= table == _packed(self.rules.length, 0)
        bits = np.packbits((matches != or_else)[:, tail_kinds], axis=1)[head_kinds]
        bits &= self.bits
        is_left = bits.any(axis=1)
        return replace(self, heads=self.heads[is_left], bits=bits[is_left])

    def split(self, guess: Code) -> dict[Reply, int]:
        head_kinds, tail_kinds, table = self._replies(guess)
        sizes = np.zeros(_packed(self.rules.length, 0) + 1, np.int64)
        if len(self) < 300_000:
            heads, tails = self._places(np.arange(len(self)))
            np.add.at(sizes, table[head_kinds[heads], tail_kinds[tails]], 1)
        else:
            for kind, replies in enumerate(table):
                rows = np.flatnonzero(head_kinds == kind)
                for start in range(0, len(rows), CHUNK):
                    by_tail = self._unpacked(rows[start : start + CHUNK]).sum(0, dtype=np.uint16)
                    by_reply = np.bincount(replies[tail_kinds], by_tail, len(sizes))
                    sizes += by_reply.astype(np.int64)
        return {
            Reply(*divmod(reply, 32)): size for reply, size in enumerate(sizes.tolist()) if size
        }

    def at(self, ranks: Numbers) -> Symbols:
        """The codes with these ranks, where rank 0 is the set's lowest code. Ranks must ascend."""
        heads, tails = self._places(ranks)
        return np.concatenate([self.heads[heads], self.tails[tails]], axis=1)

    def spread(self, most: int) -> Symbols:
        """All the codes, or if there are over `most`, a sample that is the same every time."""
        if len(self) <= most:
            return self.at(np.arange(len(self)))
        return self.at(np.unique(np.random.default_rng(0).integers(len(self), size=most)))

    def by_place(self) -> list[Numbers]:
        """For each place, the symbols that some code has there."""
        in_use = np.unpackbits(np.bitwise_or.reduce(self.bits, axis=0), count=len(self.tails))
        return [np.unique(place) for place in (*self.heads.T, *self.tails[in_use > 0].T)]

    def all_have(self, symbol: int) -> bool:
        lacking = np.packbits((self.tails != symbol).all(axis=1))
        return not (self.bits[(self.heads != symbol).all(axis=1)] & lacking).any()

    def _places(self, ranks: Numbers) -> tuple[Numbers, Numbers]:
        """The index of the head and of the tail for the code at each rank."""
        ends = np.cumsum(self._sizes)
        heads, tails = np.searchsorted(ends, ranks, side="right"), np.zeros(len(ranks), np.intp)
        rows, firsts = np.unique(heads, return_index=True)
        for row, first, end in zip(rows, firsts, [*firsts[1:], len(ranks)], strict=False):
            if len(self.tails) > 1:
                within = ranks[first:end] - (ends[row] - self._sizes[row])
                tails[first:end] = np.flatnonzero(self._unpacked(row).view(bool))[within]
        return heads, tails

    def _unpacked(self, rows: Any) -> NDArray[np.uint8]:
        return np.unpackbits(self.bits[rows], axis=-1, count=len(self.tails))

    def _replies(self, guess: Code) -> tuple[Numbers, Numbers, Numbers]:
        """The kind of each head and of each tail, and the packed reply for each pair of kinds."""
        self.rules.check_symbols(self.rules.fold(guess))
        (tried,), cut = symbols_of(self.rules, [guess]), self.heads.shape[1]
        symbols, copies = np.unique(tried, return_counts=True)
        head_kinds, heads = _kinds(self.heads, tried[:cut], symbols, copies)
        tail_kinds, tails = _kinds(self.tails, tried[cut:], symbols, copies)
        both = heads[:, None] + tails[None]
        bulls = both[..., 0].astype(np.int16)
        total = np.minimum(both[..., 1:], copies.astype(np.int8)).sum(axis=-1, dtype=np.int16)
        table = {
            Told.BOTH: _packed(bulls, total - bulls),
            Told.BULLS: _packed(bulls, 0),
            Told.TOTAL: np.where(bulls == len(tried), _packed(bulls, 0), total),
        }
        return head_kinds, tail_kinds, table[self.rules.reply]


def _packed(bulls: Any, cows: Any) -> Any:
    return 32 * bulls + cows


def _kinds(
    halves: Symbols, tried: Numbers, symbols: Numbers, copies: Numbers
) -> tuple[Numbers, Numbers]:
    """The kind of each half, and the facts that define each kind.

    The facts are the half's bulls, and then its number of copies of each of the guess's symbols.
    """
    facts = np.empty((len(halves), 1 + len(symbols)), np.int8)
    facts[:, 0] = (halves == tried).sum(axis=1)
    keys = facts[:, 0].astype(np.int64)
    for column, (symbol, most) in enumerate(zip(symbols, copies, strict=True), 1):
        facts[:, column] = np.minimum((halves == symbol).sum(axis=1), most)
        keys = keys * (most + 1) + facts[:, column]
    _keys, firsts, kinds = np.unique(keys, return_index=True, return_inverse=True)
    return kinds, facts[firsts]


@lru_cache(maxsize=2)
def every_code(rules: Rules) -> CodeSet:
    if not rules.can_be_listed:
        raise refusals.TooManyToList(most=f"{MOST_LISTED:,}")
    if rules.words:
        heads, tails = symbols_of(rules, rules.words), np.zeros((1, 0), np.uint16)
    else:
        heads, tails = (_halves(rules, n) for n in (rules.length // 2, (rules.length + 1) // 2))
        heads = heads[heads[:, 0] > 0] if rules.bars_zero else heads
    if rules.repeats:
        whole = np.packbits(np.ones(len(tails), bool))
        return CodeSet(rules, heads, tails, np.broadcast_to(whole, (len(heads), len(whole))))
    in_heads, in_tails = ((1 << half.astype(np.int32)).sum(axis=1) for half in (heads, tails))
    sets, kinds = np.unique(in_heads, return_inverse=True)
    apart = np.array([np.packbits(in_tails & each == 0) for each in sets])
    return CodeSet(rules, heads, tails, apart[kinds])


def _halves(rules: Rules, length: int) -> Symbols:
    symbols = range(rules.symbols)
    halves = product(symbols, repeat=length) if rules.repeats else permutations(symbols, length)
    return np.array(list(halves), np.uint16)
