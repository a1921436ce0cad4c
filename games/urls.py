from django.urls import path

from games.views.duel import CpuPage, TwoPlayersPage
from games.views.guide import how_to_play
from games.views.review import review_board
from games.views.solo import SoloPage

urlpatterns = [
    path("", SoloPage.as_view(), name="solo"),
    path("cpu/", CpuPage.as_view(), name="cpu"),
    path("two-players/", TwoPlayersPage.as_view(), name="two-players"),
    path("review/<uuid:board_id>/", review_board, name="review"),
    path("how-to-play/", how_to_play, name="how-to-play"),
]
