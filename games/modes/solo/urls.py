from django.urls import path

from games.modes.solo import offline, samples
from games.modes.solo.views import SoloPage

urlpatterns = [
    path("", SoloPage.as_view(), name="solo"),
    path("worker.js", offline.worker, name="worker"),
    path("offline/<slug:language>/<slug:version>/", offline.contents, name="offline-release"),
    path("solo/<slug:language>/<slug:version>.js", samples.samples, name="solo-samples"),
]
