"""The URL patterns for a request whose address starts with a language, such as /ko/daily/.

Every usual pattern comes first. Each public pattern is then repeated with a language prefix. When
two patterns share a name, Django's `reverse` uses the later. So links to public pages keep the
language prefix, and links to private pages have none.
"""

from collections.abc import Iterable, Iterator

from django.conf.urls.i18n import i18n_patterns
from django.urls import URLPattern, URLResolver, get_resolver

from config.finding.pages import listed_pages
from config.urls import handler400, handler403, handler404, handler500

__all__ = ["handler400", "handler403", "handler404", "handler500", "urlpatterns"]

# These pages are public too, but a search engine has no use for them.
UNLISTED = {
    *("puzzle", "riddles", "riddle-sheet", "join", "open-link", "history", "stats"),
    *("account", "sign-up", "password_reset", "set_language", "manifest"),
}


def _at_the_root(patterns: Iterable[URLPattern | URLResolver]) -> Iterator[URLPattern]:
    for each in patterns:
        if isinstance(each, URLPattern):
            yield each
        elif not str(each.pattern):
            yield from _at_the_root(each.url_patterns)


_usual = get_resolver().url_patterns
_public = UNLISTED | listed_pages().keys()
urlpatterns = [*_usual, *i18n_patterns(*(p for p in _at_the_root(_usual) if p.name in _public))]
