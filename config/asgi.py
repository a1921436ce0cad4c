import os

import django
from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config import static  # noqa: E402

# WhiteNoise lists the files once, as the application is built.
static.collect()

application = ProtocolTypeRouter({"http": get_asgi_application()})
