from django.urls import include, path

from games.views.guide import how_to_play
from games.views.privacy import privacy

urlpatterns = [
    path("", include("games.modes.solo.urls")),
    path("", include("games.modes.cpu.urls")),
    path("", include("games.modes.two_players.urls")),
    path("", include("games.modes.riddles.urls")),
    path("", include("games.modes.challenges.urls")),
    path("", include("games.modes.dodger.urls")),
    path("", include("games.modes.practice.urls")),
    path("", include("games.groups.urls")),
    path("", include("games.players.urls")),
    path("", include("games.history.urls")),
    path("", include("games.review.urls")),
    path("how-to-play/", how_to_play, name="how-to-play"),
    path("privacy/", privacy, name="privacy"),
]
