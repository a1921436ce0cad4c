"""The site's own partials, filled with sample rows and results.

The solo page clones these samples to draw a game without the server.
"""

import hashlib
import json
from functools import cache
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from games.logic.board import Outcome
from games.logic.ending import Reason
from games.setups.presets import USUAL
from games.views.display import BoardView, EndingView, Phase, TableView
from solver.engine.rules import LENGTHS, Row

YEAR = 365 * 24 * 60 * 60
# A sample number for each plural form. A language such as Russian would need more forms.
PLURALS = {"one": 1, "other": 2}
OUTCOMES = {Reason.FOUND: Outcome.WON, Reason.LIMIT: Outcome.LOST, Reason.GAVE_UP: Outcome.LOST}


def samples_url(language: str) -> str:
    """The script's address. It includes a hash of the contents, as a static file's does."""
    version = hashlib.sha256(_script(language).encode()).hexdigest()[:12]
    return reverse("solo-samples", args=[language, version])


@require_safe
def samples(request: HttpRequest, language: str, version: str) -> HttpResponse:
    """Serves the samples as a separate script, so that no page's source holds a made-up result."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    response = HttpResponse(_script(language), content_type="text/javascript")
    is_current = request.path == samples_url(language)
    patch_cache_control(response, max_age=YEAR if is_current else 0)
    return response


@cache
def _script(language: str) -> str:
    most = LENGTHS[-1]
    context: dict[str, Any] = {
        "setup": USUAL,
        "plurals": PLURALS,
        # The sample guess is one symbol longer than any code, so no sample row is drawn as a win.
        # The page marks a winning row itself.
        "rows": [Row("1" * (most + 1), b, c) for b in range(most + 1) for c in range(most + 1 - b)],
        "results": [
            (reason, plural, _ended(reason, guesses))
            for reason in OUTCOMES
            for plural, guesses in PLURALS.items()
        ],
    }
    with translation.override(language):
        html: str = render_to_string("modes/solo/samples.html", context)
    # This script is cached for addresses both with and without a language prefix. Its links must
    # not depend on which kind asked first, so the prefix is removed.
    html = html.replace(f'href="/{language}/', 'href="/')
    return f'document.body.insertAdjacentHTML("beforeend", {json.dumps(html, ensure_ascii=False)});'


def _ended(reason: Reason, guesses: int) -> TableView:
    return TableView(
        USUAL,
        Phase.IDLE,
        board_id=str(UUID(int=0)),
        mine=BoardView((Row("1", 0, 0),) * guesses, secret="1"),
        outcome=OUTCOMES[reason],
        ending=EndingView(reason, by_me=True, by_them=False),
    )
