from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {"src": static(f"site/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = {
        "name": _("Bulls and Cows"),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f8f1e3",
        "theme_color": "#f8f1e3",
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")
