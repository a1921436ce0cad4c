from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from config.hosting import static
from config.hosting.handler import Handler
from config.hosting.proxies import Application, behind_proxies
from config.hosting.socket_limits import SocketLimits, no_such_socket
from games.groups import urls as groups
from matches import urls as matches


def build_application() -> Application:
    static.collect()  # WhiteNoise lists the files once, as the handler is built.
    otherwise: Any = no_such_socket
    patterns = [*matches.socket_patterns, *groups.socket_patterns, re_path("", otherwise)]
    sockets = SocketLimits(URLRouter(patterns))
    return behind_proxies(ProtocolTypeRouter({"http": Handler(), "websocket": sockets}))
