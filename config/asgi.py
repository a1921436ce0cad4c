import os

import django
from channels.routing import ProtocolTypeRouter, URLRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config import static  # noqa: E402
from config.handler import Handler  # noqa: E402
from matches.urls import socket_patterns  # noqa: E402

# WhiteNoise lists the files once, as the application is built.
static.collect()

application = ProtocolTypeRouter({"http": Handler(), "websocket": URLRouter(socket_patterns)})
