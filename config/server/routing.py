from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from config.limits.sockets import SocketLimits, no_such_socket
from config.server import static
from config.server.handler import Handler
from config.server.proxies import Application, behind_proxies
from games.challenges import urls as challenges
from matches import urls as matches


def build_application() -> Application:
    static.collect()  # WhiteNoise lists the files once, as the handler is built.
    otherwise: Any = no_such_socket
    patterns = [*matches.socket_patterns, *challenges.socket_patterns, re_path("", otherwise)]
    sockets = SocketLimits(URLRouter(patterns))
    return behind_proxies(ProtocolTypeRouter({"http": Handler(), "websocket": sockets}))
