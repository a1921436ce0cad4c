from django.urls import path

from games.review.views import review_board
from games.solo import offline, samples
from games.solo.views import SoloPage
from games.views.cpu import CpuPage
from games.views.guide import how_to_play
from games.views.two_players import TwoPlayersPage

urlpatterns = [
    path("", SoloPage.as_view(), name="solo"),
    path("worker.js", offline.worker, name="worker"),
    path("offline/<slug:language>/<slug:version>/<slug:name>/", offline.page, name="offline-page"),
    path("solo/<slug:language>/<slug:version>.js", samples.samples, name="solo-samples"),
    path("cpu/", CpuPage.as_view(), name="cpu"),
    path("two-players/", TwoPlayersPage.as_view(), name="two-players"),
    path("review/<uuid:board_id>/", review_board, name="review"),
    path("how-to-play/", how_to_play, name="how-to-play"),
]
