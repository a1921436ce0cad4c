from typing import Any

from django.urls import path

from matches.notifications.views import push, push_to_member
from matches.pages import views
from matches.pages.review import review_round
from matches.socket.consumer import SeatConsumer

urlpatterns = [
    path("online/", views.online, name="online"),
    path("open/", views.open_link, name="open-link"),
    path("push/", push_to_member, name="push"),
    path("m/<slug:token>/", views.match, name="match"),
    path("m/<slug:token>/continue/", views.handover, name="handover"),
    path("m/<slug:token>/push/", push, name="match-push"),
    path("m/<slug:token>/review/<int:number>/", review_round, name="match-review"),
]

seat_socket: Any = SeatConsumer.as_asgi()
socket_patterns = [path("m/<slug:token>/socket", seat_socket)]
