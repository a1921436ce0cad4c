from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe


@require_safe
@cache_control(max_age=24 * 60 * 60, public=True)
def favicon(request: HttpRequest) -> HttpResponse:
    """Chat apps and feed readers ask for this address without reading the page."""
    icon = Path(str(finders.find("site/icon-192.png")))
    return HttpResponse(icon.read_bytes(), content_type="image/png")
