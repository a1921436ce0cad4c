"""The site's addresses, for a request whose own address names a language.

Every usual address is here, and then each public one again under a language. Where two patterns
have one name, Django links to the later. So public links keep the language, and private links
have none.
"""

from collections.abc import Iterable, Iterator

from django.conf.urls.i18n import i18n_patterns
from django.urls import URLPattern, URLResolver, get_resolver

from config.finding.pages import listed_pages
from config.urls import handler400, handler403, handler404, handler500

__all__ = ["handler400", "handler403", "handler404", "handler500", "urlpatterns"]

# Anyone may open these, but a search engine has no use for them.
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
