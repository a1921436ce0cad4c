from django.urls import include, path

urlpatterns = [
    path("", include("games.urls")),
    path("", include("games.challenges.urls")),
    path("", include("matches.urls")),
    path("", include("solver.urls")),
]

handler400 = "config.errors.bad_request"
handler403 = "config.errors.forbidden"
handler404 = "config.errors.not_found"
handler500 = "config.errors.server_error"
