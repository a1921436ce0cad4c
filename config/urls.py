from django.contrib import admin
from django.urls import include, path
from django.views.decorators.csrf import csrf_exempt
from django.views.i18n import set_language

from config.finding.views import robots, sitemap
from config.hosting.health import healthz
from config.manifest import favicon, manifest

urlpatterns = [
    path("", include("games.urls")),
    path("", include("matches.urls")),
    path("", include("daily.urls")),
    path("", include("solver.urls")),
    # Without a CSRF token in the language form, a page can be the same for every visitor. The
    # exemption is safe because the view sets only the language.
    path("language/", csrf_exempt(set_language), name="set_language"),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("favicon.ico", favicon),
    path("robots.txt", robots),
    path("sitemap.xml", sitemap, name="sitemap"),
    path("healthz", healthz, name="healthz"),
    path("admin/", admin.site.urls),
]

handler400 = "config.web.errors.bad_request"
handler403 = "config.web.errors.forbidden"
handler404 = "config.web.errors.not_found"
handler500 = "config.web.errors.server_error"
