"""The two files that a crawler asks for: sitemap.xml and robots.txt."""

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.contrib.sitemaps import views as sitemaps
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from config.finding.pages import listed_pages


class ListedPages(Sitemap[str]):
    i18n = alternates = x_default = True

    def items(self) -> list[str]:
        return list(listed_pages())

    def location(self, name: str) -> str:
        return reverse(name, settings.LANGUAGE_URLCONF, args=listed_pages()[name].args)


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    return sitemaps.sitemap(request, {"pages": ListedPages})


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    """Private links are not disallowed, because a crawler must fetch a page to see `noindex`."""
    lines = [
        "User-agent: *",
        "Disallow: /admin/",
        "Disallow: /api/",
        f"Sitemap: {request.build_absolute_uri(reverse('sitemap'))}",
    ]
    return HttpResponse("\n".join([*lines, ""]), content_type="text/plain")
