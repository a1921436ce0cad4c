from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("games.urls")),
    path("", include("games.challenges.urls")),
    path("", include("matches.urls")),
    path("", include("games.players.urls")),
    path("", include("daily.urls")),
    path("", include("solver.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "config.errors.bad_request"
handler403 = "config.errors.forbidden"
handler404 = "config.errors.not_found"
handler500 = "config.errors.server_error"
