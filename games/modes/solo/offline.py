"""The service worker, and the three pages that it keeps for offline use.

The pages hold no player's data.
"""

import hashlib
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import etag, require_safe
from rjsmin import jsmin

from games.logic.setup import Setup, Style
from games.modes.solo.samples import samples_url
from games.registry import all_modes
from games.setups.presets import TABS, USUAL
from games.views.display import Phase, TableView
from games.views.guide import draw_guide
from games.views.scripts import for_script

# Matches the tags that speed up a download or describe the page to other sites.
OF_NO_USE_OFFLINE = re.compile(
    r'<(?:link rel="modulepreload"|meta (?:property="og:|name="(?:twitter:|description")))[^>]*>\n?'
)


@dataclass(frozen=True)
class Release:
    version: str
    files: list[str]
    pages: dict[str, str]
    worker: str


def _solo_page() -> str:
    """The offline solo page, which serves every setup.

    It is drawn with every symbol in both styles. Its script then fits it to the setup in the
    address.
    """
    context = {
        "is_offline": True,
        "is_newcomer": True,  # Only the device knows whether the player has been here before.
        "offers_new_game": True,
        "setup": USUAL,
        "in_each_style": [replace(USUAL, style=style) for style in Style],
        "intros": [
            Setup(replace(USUAL.rules, repeats=repeats), style, strict=True)
            for style in Style
            for repeats in (False, True)
        ],
        "presets": TABS,
        "table": TableView(USUAL, Phase.GUESS),
        "for_script": for_script(USUAL),
        "samples_url": samples_url(get_language() or ""),
    }
    return render_to_string("modes/solo/page.html", context)


# The shortest page comes first. The pages are sent together, and gzip finds the text that they
# share only within 32 KB.
PAGES: dict[str, Callable[[], str]] = {
    "other": lambda: render_to_string("modes/solo/needs_server.html"),
    "how-to-play": draw_guide,
    "solo": _solo_page,
}


@cache
def _release(language: str) -> Release:
    """The worker and all that it keeps, in one language.

    The version is a hash of the pages and the worker's script. It covers the static files too: they
    are named by their contents, so the pages change whenever a file does.
    """
    with translation.override(language):
        # Every first visit downloads these pages, so their indentation is stripped.
        pages = {name: re.sub(r"\s*\n\s*", "\n", draw()) for name, draw in PAGES.items()}
    scripts = ["site/worker.js", *filter(None, (mode.worker_script for mode in all_modes()))]
    script = "".join(Path(str(finders.find(name))).read_text("utf-8") for name in scripts)
    script = jsmin(script)
    text = "".join(pages.values())
    version = hashlib.sha256((text + script).encode()).hexdigest()[:16]
    files = re.findall(r'<(?:script|link|img) [^>]*(?:src|href)="(/[^"]+\.(?:js|css|svg))"', text)
    # htmx only makes requests to the server, so it is of no use offline.
    files = [file for file in dict.fromkeys(files) if "/django_htmx/" not in file]
    pages = {name: OF_NO_USE_OFFLINE.sub("", page) for name, page in pages.items()}
    kept = {
        "version": version,
        "address": reverse("offline-release", args=[language, version]),
        "folders": sorted({f"/{file.split('/')[1]}/" for file in files}),
        "standsInFor": {
            prefix + reverse(name): name
            for name in ("solo", "how-to-play")
            # A device has only one worker, in the language of the page that it opened last. So that
            # worker stands in for the addresses of every language.
            for prefix in ("", *(f"/{code}" for code, _name in settings.LANGUAGES))
        },
    }
    return Release(version, files, pages, f"const RELEASE = {json.dumps(kept)};\n{script}")


def _release_in(language: str | None) -> Release:
    """The release in the language that the address names, or else in the default language.

    The language is in the address because a worker's requests may not ask for the page's language.
    """
    return _release(language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE)


@require_safe
@cache_control(no_cache=True)
@etag(lambda request: _release_in(request.GET.get("language")).version)
def worker(request: HttpRequest) -> HttpResponse:
    # In development a file changes without changing its name, so the worker must cache nothing.
    script = "" if settings.DEBUG else _release_in(request.GET.get("language")).worker
    return HttpResponse(script, content_type="text/javascript")


@require_safe
@never_cache
def contents(request: HttpRequest, language: str, version: str) -> HttpResponse:
    """The pages and the list of files that a worker keeps.

    They go in one response, so that the text which the pages share is sent only once. A worker of
    another release gets a 404, so that its cache never mixes two releases.
    """
    release = _release_in(language)
    if version != release.version:
        return HttpResponse(status=404)
    return JsonResponse(
        {"files": release.files, "pages": release.pages}, json_dumps_params={"ensure_ascii": False}
    )
