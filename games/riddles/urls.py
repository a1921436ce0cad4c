from django.urls import path

from games.riddles.sheet import sheet
from games.riddles.views import RiddlePage, choose

urlpatterns = [
    path("riddles/", choose, name="riddles"),
    path("riddles/sheet/", sheet, name="riddle-sheet"),
    path("riddles/<clues>/", RiddlePage.as_view(), name="riddle"),
]
