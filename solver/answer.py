"""The solver's answer to a query."""

import time
from dataclasses import dataclass
from typing import Any

from django.conf import settings

from solver.engine.position import Position
from solver.engine.rules import Code
from solver.engine.suggest import Advice, Suggestion, suggest
from solver.engine.warm import warm_up
from solver.query import Query


@dataclass(frozen=True)
class Answer:
    query: Query
    position: Position
    advice: Advice | None

    @property
    def codes(self) -> list[Code]:
        return self.position.codes(self.query.offset, self.query.limit)

    @property
    def emptied_by(self) -> int | None:
        """The row, counting from 1, after which nothing fits."""
        counts = self.position.counts
        return counts.index(0) + 1 if 0 in counts else None

    def as_json(self) -> dict[str, Any]:
        position, advice = self.position, self.advice
        return {
            "total": position.rules.total,
            "counts": list(position.counts),
            "remaining": position.remaining,
            "codes": self.codes,
            "rows": [row._asdict() for row in position.rows],
            "solved": position.solved,
            "repairs": [],
            "suggestion": _as_json(advice.best) if advice else None,
            "alternatives": [_as_json(other) for other in advice.alternatives] if advice else [],
        }


def _as_json(suggestion: Suggestion) -> dict[str, Any]:
    return {
        "guess": suggestion.guess,
        "worst": suggestion.worst,
        "could_win": suggestion.could_win,
        "exact": suggestion.exact,
    }


def solve(query: Query) -> Answer:
    warm_up()  # Compiling must not count against the time limit.
    position = Position.of(query.rules, query.rows)
    deadline = time.monotonic() + settings.SUGGESTION_SECONDS
    advice = suggest(position, query.strategy, lambda: time.monotonic() > deadline)
    return Answer(query, position, advice)
