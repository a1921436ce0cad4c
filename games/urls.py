from django.urls import path

from games.views.solo import SoloPage

urlpatterns = [
    path("", SoloPage.as_view(), name="solo"),
]
