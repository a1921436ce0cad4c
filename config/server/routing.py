from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from config.server import static
from config.server.handler import Handler
from config.server.proxies import Application, behind_proxies
from config.sockets import SocketLimits, no_such_socket
from matches.urls import socket_patterns


def build_application() -> Application:
    static.collect()  # WhiteNoise lists the files once, as the handler is built.
    otherwise: Any = no_such_socket
    sockets = SocketLimits(URLRouter([*socket_patterns, re_path("", otherwise)]))
    return behind_proxies(ProtocolTypeRouter({"http": Handler(), "websocket": sockets}))
