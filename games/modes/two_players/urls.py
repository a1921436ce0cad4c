from django.urls import path

from games.modes.two_players.views import TwoPlayersPage

urlpatterns = [path("two-players/", TwoPlayersPage.as_view(), name="two-players")]
