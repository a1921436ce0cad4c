from django.urls import path

from games.modes.riddles.sheet import sheet
from games.modes.riddles.views import RiddlePage, choose

urlpatterns = [
    path("riddles/", choose, name="riddles"),
    path("riddles/sheet/", sheet, name="riddle-sheet"),
    path("riddles/<clues>/", RiddlePage.as_view(), name="riddle"),
]
