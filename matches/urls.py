from typing import Any

from django.urls import path

from matches import views
from matches.consumer import SeatConsumer
from matches.notifications.views import push
from matches.review import review_round

urlpatterns = [
    path("online/", views.online, name="online"),
    path("m/<slug:token>/", views.match, name="match"),
    path("m/<slug:token>/continue/", views.handover, name="handover"),
    path("m/<slug:token>/push/", push, name="match-push"),
    path("m/<slug:token>/review/<int:number>/", review_round, name="match-review"),
]

seat_socket: Any = SeatConsumer.as_asgi()
socket_patterns = [path("m/<slug:token>/socket", seat_socket)]
