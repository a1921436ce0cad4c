from typing import Any

from django.urls import path

from matches import views
from matches.consumer import SeatConsumer

urlpatterns = [
    path("online/", views.online, name="online"),
    path("m/<slug:token>/", views.match, name="match"),
    path("m/<slug:token>/continue/", views.handover, name="handover"),
]

seat_socket: Any = SeatConsumer.as_asgi()
socket_patterns = [path("m/<slug:token>/socket", seat_socket)]
