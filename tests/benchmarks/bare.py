"""What a move is compared with: Django and Channels as they come, on the site's own Daphne.

An empty view with no middleware; and a consumer that stores one SQLite row for each frame, and
sends 2 KB to each of the two sockets of its group.
"""

import sys

import django
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.db import connection
from django.http import HttpResponse
from django.urls import path

urlpatterns = [path("", lambda request: HttpResponse())]


class Consumer(AsyncWebsocketConsumer):
    async def connect(self):
        self.group = self.scope["url_route"]["kwargs"]["group"]
        await self.channel_layer.group_add(self.group, self.channel_name)
        await self.accept()

    async def receive(self, text_data):
        await self.store(text_data)
        await self.channel_layer.group_send(self.group, {"type": "frame", "text": "x" * 2048})

    @database_sync_to_async
    def store(self, text):
        with connection.cursor() as cursor:
            cursor.execute("INSERT INTO row VALUES (%s)", [text])

    async def frame(self, event):
        await self.send(event["text"])


def main(database):
    from config.hosting.daphne import serve

    durable = {"init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"}
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": database, "OPTIONS": durable}
    settings.configure(
        ROOT_URLCONF=__name__,
        ALLOWED_HOSTS=["*"],
        DATABASES={"default": sqlite | {"CONN_MAX_AGE": None}},
        CHANNEL_LAYERS={"default": {"BACKEND": "config.hosting.layers.LocalChannelLayer"}},
        MAX_BODY_BYTES=65536,
        MAX_MESSAGE_BYTES=4096,
        MAX_UNSENT_BYTES=2**20,
        MAX_GUESSES=100,
    )
    django.setup()
    connection.cursor().execute("CREATE TABLE row (text)")
    sockets = URLRouter([path("<group>", Consumer.as_asgi())])
    application = ProtocolTypeRouter({"http": get_asgi_application(), "websocket": sockets})
    serve(application, "127.0.0.1", 0, lambda port: print(port, flush=True))


if __name__ == "__main__":
    main(sys.argv[1])
