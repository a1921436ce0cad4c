"""What a page's head tells a search engine."""

from dataclasses import dataclass

from django import template
from django.conf import settings
from django.http import HttpRequest

from config.finding.pages import Page, listed_pages
from config.web.languages import without_language

register = template.Library()

# A page with any of these query parameters shows somebody's game, so it is not listed.
OF_A_GAME = {"rows", "text", "words", "game"}


@dataclass(frozen=True)
class Listing:
    page: Page
    canonical: str
    alternates: dict[str, str]  # The page's address in each language, by language code.


@register.simple_tag(takes_context=True)
def listing(context: template.Context) -> Listing | None:
    request: HttpRequest | None = context.get("request")
    if not request or not (match := request.resolver_match) or OF_A_GAME & request.GET.keys():
        return None
    page = listed_pages().get(match.url_name or "")
    if not page or page.args != tuple(match.kwargs.values()):
        return None
    site, path = f"{request.scheme}://{request.get_host()}", without_language(request.path)
    alternates = {code: f"{site}/{code}{path}" for code, _name in settings.LANGUAGES}
    return Listing(page, site + request.path, alternates | {"x-default": site + path})
