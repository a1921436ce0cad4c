"""What a board's script is told, so that it can check a guess before it is sent."""

from typing import Any

from django.conf import settings

from games.logic import refusals
from games.logic.setup import Setup
from games.setups.presets import LABEL_PARTS, PRESETS
from games.views.wording import COLOUR_SENTENCES, SENTENCES
from solver.engine import refusals as engine

CHECKED = (
    engine.WrongLength,
    engine.RepeatedSymbol,
    engine.LeadingZero,
    refusals.AlreadyPlayed,
    refusals.RuledOut,
    refusals.OutOfTurn,
)


def describe(setup: Setup) -> dict[str, Any]:
    rules = setup.rules
    return {
        "symbols": rules.symbols,
        "length": rules.length,
        "repeats": rules.repeats,
        "leadingZero": rules.leading_zero,
        "style": setup.style,
        "limit": setup.limit,
        "strict": setup.strict,
    }


def for_script(setup: Setup) -> dict[str, Any]:
    return {
        "setup": describe(setup),
        "mostGuesses": settings.MAX_GUESSES,
        "presets": [
            {"name": p.name, "label": p.label, "setup": describe(p.setup)} for p in PRESETS
        ],
        "labels": LABEL_PARTS,
        "refusals": {kind().code: SENTENCES[kind] for kind in CHECKED},
        "inColour": {kind().code: sentence for kind, sentence in COLOUR_SENTENCES.items()},
    }
