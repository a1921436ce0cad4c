"""The solver's answer to a query."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from django.conf import settings

from solver.answers import schema
from solver.answers.errors import worded
from solver.answers.pool import shared_pool
from solver.answers.query import Query, written
from solver.engine.fewest import advise
from solver.engine.position import Position
from solver.engine.prices import Judge, Rating
from solver.engine.rules import Code, Row, Rules
from solver.engine.slips import Reading, Repair, readings, repairs
from solver.engine.strategies import Strategy
from solver.engine.suggest import Advice
from solver.engine.warm import warm_up_for
from solver.engine.wide.long_puzzles import Found, find_codes

# A game of up to this many codes is searched in less time than it takes to hand it to a thread.
SMALL_GAME = 10_000


@dataclass(frozen=True)
class Findings:
    advice: Advice | None = None
    repairs: tuple[Repair, ...] = ()
    readings: tuple[Reading, ...] = ()


@dataclass
class TimedOut(Exception):
    """Raised when a search runs out of time, so that its estimate is not cached.

    The same search may find a better guess when the server is less busy.
    """

    findings: Findings


@dataclass(frozen=True)
class Answer:
    query: Query
    position: Position
    findings: Findings
    ratings: Sequence[Rating] = ()

    @property
    def advice(self) -> Advice | None:
        return self.findings.advice

    @property
    def codes(self) -> list[Code]:
        return self.position.codes(self.query.options.offset, self.query.options.limit)

    @property
    def emptied_by(self) -> int | None:
        """The row, counting from 1, after which nothing fits."""
        counts = self.position.counts
        return counts.index(0) + 1 if 0 in counts else None

    def as_json(self) -> dict[str, Any]:
        position, advice, findings = self.position, self.advice, self.findings
        return _as_json(
            self.query,
            counts=position.counts,
            remaining=position.remaining,
            codes=self.codes,
            solved=position.solved,
            repairs=[vars(each) | written(position.rules, each.reply) for each in findings.repairs],
            readings=[vars(each) | {"reading": each.kind} for each in findings.readings],
            suggestion=advice.best if advice else None,
            alternatives=advice.alternatives if advice else [],
            ratings=self.ratings,
        )


@dataclass(frozen=True)
class LongAnswer:
    """The answer to a puzzle with too many codes to list: some codes that fit, and no advice."""

    query: Query
    found: Found

    @property
    def remaining(self) -> int | None:
        return len(self.found.codes) if self.found.is_all else None

    @property
    def codes(self) -> list[Code]:
        return self.found.codes[self.query.options.offset :][: self.query.options.limit]

    def as_json(self) -> dict[str, Any]:
        solved = bool(self.found.codes) and any(row.wins for row in self.query.rows)
        empty = dict.fromkeys(("counts", "repairs", "readings", "alternatives", "ratings"), ())
        return _as_json(
            self.query,
            remaining=self.remaining,
            codes=self.codes,
            solved=solved,
            suggestion=None,
            **empty,
        )


def _as_json(query: Query, **parts: object) -> dict[str, Any]:
    rules, paste = query.rules, query.paste
    parts |= {
        "total": rules.total,
        "rows": [{"guess": row.guess, **written(rules, row.reply)} for row in query.rows],
        "skipped": [{"line": line, "text": text} for line, text in paste.skipped],
        "doubts": paste.doubts,
        "notation": paste.notation,
    }
    return schema.Answer.model_validate(parts, from_attributes=True).model_dump()


def solve_any(query: Query) -> Answer | LongAnswer:
    if query.rules.can_be_listed:
        return solve(query)

    def search() -> Found:
        deadline = time.monotonic() + settings.SUGGESTION_SECONDS
        most = max(query.options.offset + query.options.limit, 1)
        return find_codes(query.rules, query.rows, most, lambda: time.monotonic() > deadline)

    with worded():
        return LongAnswer(query, shared_pool().run(search))


def solve(query: Query) -> Answer:
    """Raises `pool.Busy` if the search has waited too long for a free thread."""
    strategy = query.options.strategy
    # Word games skip the cache, which would otherwise keep hundreds of word lists as keys.
    find = _in_turn if query.rules.words else _findings
    try:
        findings = find(query.rules, query.rows, strategy, settings.SUGGESTION_SECONDS)
    except TimedOut as late:
        findings = late.findings
    position = Position.of(query.rules, query.rows)
    return Answer(query, position, findings, ratings_of(position, query.options.rate))


def ratings_of(position: Position, guesses: Sequence[Code]) -> list[Rating]:
    """Rates each guess. A rating that is not proven within the time limit is an estimate."""

    def rate() -> list[Rating]:
        warm_up_for(position.rules, searches=True)
        deadline = time.monotonic() + settings.SUGGESTION_SECONDS
        judge = Judge(out_of_time=lambda: time.monotonic() > deadline)
        return [judge.rate(position, guess) for guess in guesses]

    return shared_pool().run(rate) if guesses and position.remaining else []


def _in_turn(rules: Rules, rows: tuple[Row, ...], strategy: Strategy, seconds: float) -> Findings:
    search = partial(_search, rules, rows, strategy, seconds)
    is_quick = rules.is_usual and rules.total <= SMALL_GAME and strategy is not Strategy.FEWEST
    return search() if is_quick else shared_pool().run(search)


_findings = lru_cache(maxsize=512)(_in_turn)


def _search(rules: Rules, rows: tuple[Row, ...], strategy: Strategy, seconds: float) -> Findings:
    warm_up_for(rules, searches=strategy is Strategy.FEWEST)
    position = Position.of(rules, rows)
    if not position.remaining:
        return Findings(None, tuple(repairs(rules, rows)), tuple(readings(rules, rows)))
    deadline = time.monotonic() + seconds
    findings = Findings(advise(position, strategy, lambda: time.monotonic() > deadline))
    if time.monotonic() > deadline:
        raise TimedOut(findings)
    return findings
