import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config.hosting.routing import build_application  # noqa: E402

application = build_application()
