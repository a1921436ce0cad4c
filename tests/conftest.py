import time

import pytest
from django.core.cache import caches
from django.utils import translation
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from config.hosting.starting import are_kernels_compiled
from games.setups.presets import NAMED
from solver.engine.rules import Rules
from tests.support.server import faultless_server

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
hypothesis_settings.load_profile("seeded")

SECRETS = {"3": "071", "4": "0719", "5": "07193", "colours": "6256"}


@pytest.fixture
def known_secrets(monkeypatch):
    """Whatever the server draws is the code in SECRETS."""
    by_rules = {NAMED[name].rules: secret for name, secret in SECRETS.items()}
    monkeypatch.setattr(Rules, "draw", lambda rules, _random: by_rules[rules])
    return SECRETS


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with faultless_server(tmp_path_factory, ALLOWED_HOSTS="127.0.0.1,home.test") as running:
        # On a first run, the search is still being compiled when the site opens.
        patience = time.monotonic() + 300
        while not are_kernels_compiled() and time.monotonic() < patience:
            time.sleep(0.2)
        yield running


@pytest.fixture(autouse=True)
def empty_cache():
    for cache in caches.all():
        cache.clear()


@pytest.fixture(autouse=True)
def no_language_left_active():
    """Django's test client leaves the last request's language active."""
    yield
    translation.deactivate()
