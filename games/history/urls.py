from django.urls import path

from games.history import pages, views

urlpatterns = [
    path("stats/", pages.stats, name="stats"),
    path("stats/skill/", pages.rate_games, name="rate-games"),
    path("history/", pages.history, name="history"),
    path("account/download/", views.download, name="download"),
    path("account/delete/", views.delete, name="delete-account"),
]
