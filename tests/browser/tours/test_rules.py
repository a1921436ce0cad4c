"""The little that the browser knows of the game agrees with the engine."""

from contextlib import suppress
from random import Random
from urllib.parse import urlencode

from django.http import Http404

from games.logic.duel import Side
from games.logic.game import GameState, Seating
from games.logic.moves import Guess
from games.logic.notes import Notes
from games.logic.reducer import apply
from games.logic.setup import Setup
from games.setups.address import setup_in
from games.setups.presets import NAMED, label_of, query_for
from games.views.scripts import describe
from solver.engine.position import Position
from solver.engine.refusals import Refusal
from solver.engine.rules import Rules, row_for

ASK = """async (cases) => {
    const { score, check, whatFits, countOf, drawCode } = await import("/static/board/rules.js");
    return cases.map(({ setup, secret, rows, tries }) => ({
        rows: rows.map(({ guess }) => ({ guess, ...score(secret, guess) })),
        refusals: tries.map((code) => check(setup, code, rows)),
        fits: whatFits(setup, rows),
        total: countOf(setup),
        drawn: drawCode(setup),
    }));
}"""


def any_setup(random):
    length, repeats = random.randint(3, 6), random.random() < 0.5
    symbols = random.choice([10, random.randint(2 if repeats else length, 10)])
    return Setup(
        Rules(symbols, length, repeats, random.random() < 0.7), strict=random.random() < 0.5
    )


def refusal_of(state, code):
    try:
        apply(state, Guess(Side.FIRST, state.boards[0].turn, code))
    except Refusal as refusal:
        return {"code": refusal.code, "values": refusal.values}
    return None


def any_case(random):
    setup = any_setup(random)
    rules = setup.rules
    secret = rules.draw(random)
    guesses = sorted({rules.draw(random) for _ in range(random.randint(0, 4))} - {secret})
    moves = tuple(Guess(Side.FIRST, turn, code) for turn, code in enumerate(guesses, 1))
    state = GameState(setup, Seating.ALONE, 100, (secret,), (Notes(),), moves=moves)
    rows = [row_for(secret, guess) for guess in guesses]
    tries = ["".join(random.choices(rules.alphabet, k=rules.length)) for _ in range(8)]
    tries += [secret, secret[1:], *guesses[:1]]
    position = Position.of(rules, rows)
    written = [row._asdict() for row in rows]
    return (
        rules,
        {"setup": describe(setup), "secret": secret, "rows": written, "tries": tries},
        {
            "rows": written,
            "refusals": [refusal_of(state, code) for code in tries],
            "fits": {
                "count": position.remaining,
                "present": position.certain().present,
                "places": list(position.places()),
            },
            "total": rules.total,
        },
    )


def test_scores_checks_and_hints_over_seeded_setups(visit):
    random = Random(13)
    cases = [any_case(random) for _ in range(200)]
    answers = visit("/").page.evaluate(ASK, [asked for _, asked, _ in cases])
    for (rules, asked, expected), answer in zip(cases, answers, strict=True):
        rules.check(answer.pop("drawn"))
        assert answer == expected, asked


READ = """async (queries) => {
    const { setupIn, queryFor, labelOf } = await import(
        document.querySelector("link[href*='board/address']").href
    );
    const setups = queries.map((query) => setupIn(new URLSearchParams(query)));
    return setups.map((setup) => setup && [setup, queryFor(setup), labelOf(setup)]);
}"""
VALUES = {
    "variant": [*NAMED, "7"],
    "symbols": [2, 6, 9, 10, 10, 11, "x", "06", "６"],
    "length": [3, 4, 4, 6, 7],
    "repeats": [0, 1, 1, 2, "01", ""],
    "leading_zero": [0, 1],
    "style": ["digits", "colours", "letters"],
    "limit": [1, 10, 100, 101, 0, ""],
    "strict": [0, 1],
}


def test_an_address_names_the_same_setup_with_no_server(visit):
    random = Random(16)
    queries = [
        {name: str(random.choice(VALUES[name])) for name in random.sample(list(VALUES), count)}
        for count in [0, 1, 2, 3, 4, 6] * 100
    ]
    answers = visit("/").page.evaluate(READ, list(map(urlencode, queries)))
    for query, answer in zip(queries, answers, strict=True):
        setup = None
        with suppress(Http404):
            setup = setup_in(query)
        assert answer == (setup and [describe(setup), query_for(setup), label_of(setup)]), query
    assert 200 < sum(map(bool, answers)) < 500
