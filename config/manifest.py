"""The web app manifest and the favicon: the name and icons for a Home Screen or a link preview."""

from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from config.web.naming import site_name


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {"src": static(f"site/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = {
        "name": site_name(),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f8f1e3",
        "theme_color": "#f8f1e3",
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")


@require_safe
@cache_control(max_age=24 * 60 * 60, public=True)
def favicon(request: HttpRequest) -> HttpResponse:
    """Chat apps and feed readers ask for this address without reading the page."""
    icon = Path(str(finders.find("site/icon-192.png")))
    return HttpResponse(icon.read_bytes(), content_type="image/png")
