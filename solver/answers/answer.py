"""The solver's answer to a query."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from django.conf import settings

from solver.answers import schema
from solver.answers.pool import shared_pool
from solver.answers.query import Query
from solver.engine.fewest import advise
from solver.engine.position import Position
from solver.engine.prices import Judge, Rating
from solver.engine.rules import Code, Row, Rules
from solver.engine.slips import Reading, Repair, readings, repairs
from solver.engine.strategies import Strategy
from solver.engine.suggest import Advice
from solver.engine.warm import warm_up

# A game of up to this many codes is searched in less time than it takes to hand it to a thread.
SMALL_GAME = 10_000


@dataclass(frozen=True)
class Findings:
    advice: Advice | None = None
    repairs: tuple[Repair, ...] = ()
    readings: tuple[Reading, ...] = ()


@dataclass
class TimedOut(Exception):
    """Carries an estimate past the cache: a quieter moment may find better."""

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
        position, advice, paste = self.position, self.advice, self.query.paste
        parts = {
            "total": position.rules.total,
            "counts": position.counts,
            "remaining": position.remaining,
            "codes": self.codes,
            "rows": position.rows,
            "skipped": [{"line": line, "text": text} for line, text in paste.skipped],
            "doubts": paste.doubts,
            "notation": paste.notation,
            "solved": position.solved,
            "repairs": [vars(repair) | repair.reply._asdict() for repair in self.findings.repairs],
            "readings": [vars(each) | {"reading": each.kind} for each in self.findings.readings],
            "suggestion": advice.best if advice else None,
            "alternatives": advice.alternatives if advice else [],
            "ratings": self.ratings,
        }
        return schema.Answer.model_validate(parts, from_attributes=True).model_dump()


def solve(query: Query) -> Answer:
    """Raises `pool.Busy` when its search has waited too long for a turn."""
    strategy = query.options.strategy
    try:
        findings = _findings(query.rules, query.rows, strategy, settings.SUGGESTION_SECONDS)
    except TimedOut as late:
        findings = late.findings
    position = Position.of(query.rules, query.rows)
    return Answer(query, position, findings, ratings_of(position, query.options.rate))


def ratings_of(position: Position, guesses: Sequence[Code]) -> list[Rating]:
    """Those that are not proven within the time limit are estimates."""

    def rate() -> list[Rating]:
        warm_up()
        deadline = time.monotonic() + settings.SUGGESTION_SECONDS
        judge = Judge(out_of_time=lambda: time.monotonic() > deadline)
        return [judge.rate(position, guess) for guess in guesses]

    return shared_pool().run(rate) if guesses and position.remaining else []


@lru_cache(maxsize=512)
def _findings(rules: Rules, rows: tuple[Row, ...], strategy: Strategy, seconds: float) -> Findings:
    search = partial(_search, rules, rows, strategy, seconds)
    is_quick = rules.total <= SMALL_GAME and strategy is not Strategy.FEWEST
    return search() if is_quick else shared_pool().run(search)


def _search(rules: Rules, rows: tuple[Row, ...], strategy: Strategy, seconds: float) -> Findings:
    warm_up()  # Compiling must not count against the time limit.
    position = Position.of(rules, rows)
    if not position.remaining:
        return Findings(None, tuple(repairs(rules, rows)), tuple(readings(rules, rows)))
    deadline = time.monotonic() + seconds
    findings = Findings(advise(position, strategy, lambda: time.monotonic() > deadline))
    if time.monotonic() > deadline:
        raise TimedOut(findings)
    return findings
